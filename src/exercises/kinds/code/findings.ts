import type { Fault } from '../../../sandbox/fault.ts';
import type { CallResult, Language } from '../../../sandbox/requests.ts';
import { formatNumber } from '../../../words/numbers.ts';
import type { FailedCase, Finding } from '../../result.ts';
import type { Task } from '../../task.ts';
import type { Attempts } from './attempts.ts';
import { exhibitsOf, withDifferences } from './exhibit.ts';
import { LANGUAGES } from './languages.ts';
import { type LargeRun, workAllowed } from './large-run.ts';
import { codeRequirements } from './requirements.ts';
import { differs, type Program, resultOf } from './run.ts';
import type { Trial } from './trials.ts';
import { kindOf, sameValue, sizeOf } from './values.ts';

/** A trial and what came of it. There is no call if a limit ended the run first. */
export interface Attempt extends Trial {
  readonly call?: CallResult;
  readonly isWrong: boolean;
  /** What the code prints on this trial, if it has been run to find out. */
  readonly printed?: readonly string[];
}

export function describeFault({ line, message }: Fault): string {
  return line ? `Line ${line}: ${message}` : message;
}

export function attemptAt(task: Task<'code'>, program: Program, trial: Trial, call?: CallResult): Attempt {
  const isWrong = !call || Boolean(call.fault) || differs(task, program, resultOf(task, call), trial.expected);
  return { ...trial, call, isWrong };
}

/** One finding for each group of cases, with the smallest that fails. */
export function resultFindings(task: Task<'code'>, { attempts, program: { language } }: Attempts): Finding[] {
  return (['examples', 'edgeCases', 'random'] as const).flatMap((group): Finding | [] => {
    const all = attempts.filter((attempt) => attempt.group === group);
    const wrong = all.filter(({ isWrong }) => isWrong);
    const [smallest] = wrong;
    const requirement = codeRequirements(task)[group];
    if (!smallest) return all.some(({ expected }) => expected) ? { requirement, met: true } : [];
    const missed = { requirement, met: false, essential: group !== 'edgeCases' || !task.random };
    const { call, name } = smallest;
    if (!call) return { ...missed, detail: 'The code was stopped before it had tried them all.' };
    const count = `It passes ${all.length - wrong.length} of ${all.length}${name ? `, and fails on ${name}` : ''}.`;
    const cause = call.fault ? describeFault(call.fault) : wrongKind(task, smallest, call, language);
    const detail = cause ? `${count} ${cause}` : count;
    return { ...missed, detail, failedCase: failedCase(task, smallest, call, language) };
  });
}

function wrongKind(
  { inPlace }: Task<'code'>,
  { expected }: Trial,
  { returned }: CallResult,
  language: Language,
): string | undefined {
  const [found, wanted] = [kindOf(returned, language), kindOf(expected?.value, language)];
  return inPlace || found === wanted ? undefined : `It returns ${found}, and should return ${wanted}.`;
}

function failedCase(
  task: Task<'code'>,
  { given, expected, printed = [] }: Attempt,
  call: CallResult,
  language: Language,
): FailedCase {
  const values = [
    ...task.takes.map((name, index) => [name, given[index]] as const),
    ['Expected', expected?.value] as const,
    [task.inPlace ? `Your ${task.takes[0]}` : 'Your result', resultOf(task, call)] as const,
  ];
  const exhibits = exhibitsOf(values, language, task.rowBits);
  const [wanted, found] = exhibits.splice(-2);
  return {
    size: sizeOf(given),
    given: exhibits,
    expected: expected && wanted,
    found: call.fault ? undefined : found && wanted && withDifferences(found, wanted),
    printed,
  };
}

/** Whether the arguments were changed, or left alone, as the exercise asks. */
export function argumentFindings(task: Task<'code'>, { attempts, program, isRight, rebindsAt }: Attempts): Finding[] {
  const { nameOf, rebinding, comparesLoosely } = LANGUAGES[program.language];
  const { changes, keeps } = codeRequirements(task);
  const finished = attempts.flatMap(({ call, ...trial }) => (call && !call.fault ? { ...trial, call } : []));
  if (task.inPlace === undefined || finished.length === 0) return [];
  if (!task.inPlace) {
    const index = task.takes.findIndex((_, at) =>
      finished.some(({ call, given }) => !sameValue(call.args[at], given[at], { comparesLoosely })),
    );
    const detail = index < 0 ? undefined : `It changes “${task.takes[index]}”, which the caller may still need.`;
    return [{ requirement: keeps, met: index < 0, detail }];
  }
  const why = rebinding(nameOf(task.takes[0] as string));
  const isChanged = finished.some(({ call, given }) => !sameValue(call.args[0], given[0], { comparesLoosely }));
  const isRebound = rebindsAt !== undefined && !isRight;
  if (isChanged)
    return [{ requirement: changes, met: !isRebound, detail: isRebound ? `Line ${rebindsAt}: ${why}` : undefined }];
  // It may have finished only cases in which there was nothing to change.
  if (finished.every(({ given, expected }) => expected && sameValue(expected.value, given[0]))) return [];
  const returnsCopy = finished.some(
    ({ call }) => (call.returned ?? undefined) !== undefined && call.returnedArgument === undefined,
  );
  const detail =
    returnsCopy && !isRebound
      ? 'It returns a new value, and leaves the argument as it was. Write into the argument, and make no copy.'
      : `The argument is as it was. ${isRebound ? `Line ${rebindsAt}: ` : ''}${why}`;
  return [{ requirement: changes, met: false, essential: true, detail }];
}

export function largeFindings(task: Task<'code'>, run: LargeRun, { code, language }: Program): Finding[] {
  const manner = LANGUAGES[language];
  const { noCopy, large } = codeRequirements(task);
  const { fault, copies, spareBytes = 0, work } = run;
  if (copies) {
    const detail = `On a large input it holds more than ${formatNumber(spareBytes)} bytes of spare memory. ${manner.copies(code)}`;
    return [{ requirement: noCopy, met: false, detail }];
  }
  const budget = formatNumber(workAllowed(task));
  const memory = task.inPlace && !fault ? [{ requirement: noCopy, met: true }] : [];
  const missed = (detail: string): Finding[] => [...memory, { requirement: large, met: false, detail }];
  if (fault?.kind === 'work')
    return missed(
      `It was stopped after ${budget} steps. Look for work that is repeated, or that could be skipped.${manner.hiddenWork}`,
    );
  if (fault) return missed(describeFault(fault));
  if (run.isWrong) return missed('Its result there is wrong.');
  return [...memory, { requirement: large, met: true, detail: `It took ${formatNumber(work)} of ${budget} steps.` }];
}
