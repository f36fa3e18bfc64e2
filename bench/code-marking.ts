// How long a class's code takes to mark, beside what starting a sandbox for each answer costs by itself.
import { nodeSandbox } from '../src/build/node-sandbox.ts';
import { markingContextOf } from '../src/course/check-claims.ts';
import { readAssignments, readBank } from '../src/course/read-bank.ts';
import { readLibrary } from '../src/course/read-course.ts';
import { checkAnswer } from '../src/exercises/check/check.ts';
import { taskFor } from '../src/exercises/variant.ts';

const STUDENTS = Number(process.argv[2] ?? 500);

const context = markingContextOf(readLibrary('content'), nodeSandbox());
const items = readAssignments('content', readBank('content')).flatMap(({ items }) => items);

/** Seconds of CPU, in all threads, to do a job for every student. */
async function secondsFor(job: (student: number) => Promise<unknown>): Promise<number> {
  await job(0);
  const before = process.cpuUsage();
  for (let student = 0; student < STUDENTS; student++) await job(student);
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

const idle = { code: 'function f() {}', name: 'f', cases: [[]], workLimit: 1000 };
const floor = await secondsFor(async () => context.sandbox?.call(idle));
const rows = [{ job: 'An empty function, to compare', seconds: floor }];
for (const { id, exercise } of items.filter((item) => item.exercise.kind === 'code')) {
  const task = taskFor(exercise, 0);
  // One answer in four is the near miss. Every answer is run, as if no two were the same.
  const seconds = await secondsFor((student) =>
    checkAnswer(task, student % 4 === 3 ? task.nearMiss : task.solution, context),
  );
  rows.push({ job: id, seconds });
}
console.log(`${STUDENTS} answers to each exercise`);
console.table(
  rows.map(({ job, seconds }) => ({ job, 'CPU seconds': +seconds.toFixed(1), ratio: +(seconds / floor).toFixed(1) })),
);
