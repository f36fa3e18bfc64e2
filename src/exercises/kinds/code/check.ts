import { Refusal } from '../../../life/errors.ts';
import { otherLanguageOf } from '../../../sandbox/source/languages.ts';
import type { CheckContext } from '../../check/context.ts';
import {
  type FailedCase,
  type Finding,
  marked,
  needsReview,
  type Result,
  smallestFailure,
  UNANSWERED,
} from '../../result.ts';
import type { Answer, Task } from '../../task.ts';
import { attemptAll } from './attempts.ts';
import { argumentFindings, describeFault, largeFindings, resultFindings } from './findings.ts';
import { LANGUAGES, languagesOf } from './languages.ts';
import { LEAST_SPARE_BYTES, runLarge } from './large-run.ts';
import { limitOnLarge, limitOnSmall, notTaken } from './our-limits.ts';
import { withPrinting } from './printed.ts';
import { readingsOf } from './readings.ts';
import { codeRequirements } from './requirements.ts';
import { type Program, programOf, runCases } from './run.ts';
import { trialsOf } from './trials.ts';
import { sizeOf } from './values.ts';

const NO_KEY =
  'This copy of the assignment has no solution to compare the other inputs with, so the mark comes from the instructor’s file.';

/** A reading that needs review may be worth more than one that earns half. */
const REVIEW_RANK = 0.75;

/** The code is given its inputs and nothing else. The right results stay outside the sandbox, and are compared here. */
export async function check(task: Task<'code'>, answer: Answer<'code'>, context: CheckContext): Promise<Result> {
  let [best, bestRank] = [UNANSWERED, -Infinity];
  for (const code of readingsOf(task, answer.code)) {
    const result = await checkCode(task, { ...answer, code }, context);
    const rank = unloadedIn(task, result) ? -1 : (result.credit ?? REVIEW_RANK);
    if (rank >= bestRank) [best, bestRank] = [result, rank];
    if (rank === 1) break;
  }
  return best;
}

function unloadedIn(task: Task<'code'>, result?: Result): Finding | undefined {
  return result?.findings.find(({ requirement }) => requirement === codeRequirements(task).loads);
}

async function checkCode(task: Task<'code'>, answer: Answer<'code'>, context: CheckContext): Promise<Result> {
  const { language } = programOf(task, answer);
  if (languagesOf(task).includes(language)) return checkProgram(task, programOf(task, answer), context);
  return needsReview(notTaken(task, otherLanguageOf(answer.code) ?? LANGUAGES[language].label));
}

async function checkProgram(task: Task<'code'>, given: Program, context: CheckContext): Promise<Result> {
  const { small, large } = await trialsOf(task, context);
  const tried = await attemptAll(task, given, small, context);
  const { program, fault } = tried;
  const { attempts, printed } = await withPrinting(task, tried, context);
  const limit = await limitOnSmall(task, tried, context);
  if (limit) return { ...needsReview(limit), printed };
  if (fault) {
    const finding = { requirement: codeRequirements(task).loads, met: false, detail: describeFault(fault) };
    return { ...marked([finding], 0), printed, line: fault.line };
  }

  const findings = [...resultFindings(task, { ...tried, attempts }), ...argumentFindings(task, tried)];
  if (large && findings.every(({ met, essential }) => met || !essential)) {
    const first = await runLarge(task, program, large, context);
    // What looks like a copy may be a table that fills as it is used. The small inputs would fill it beforehand.
    const passed = attempts.flatMap(({ given, isWrong }) => (isWrong ? [] : [given]));
    const again = first.copies && (await runLarge(task, program, large, context, passed));
    const run = again && !again.fault ? again : first;
    // Code that has missed something else earns half whatever comes of this.
    const largeLimit = findings.every(({ met }) => met) && limitOnLarge(run, tried);
    if (largeLimit) return { ...needsReview(largeLimit), findings, printed };
    findings.push(...largeFindings(task, run, program));
  }

  const line = attempts.find(({ call }) => call?.fault)?.call?.fault?.line;
  const result = { ...marked(findings, 0.5), printed, line };
  if (result.credit !== 0 && small.some(({ expected }) => !expected)) {
    const verdict = result.credit === 1 ? 'It passes all that can be checked here.' : 'Not yet.';
    return { ...result, ...needsReview(`${verdict} ${NO_KEY}`), findings };
  }
  const failure = smallestFailure(findings)?.failedCase;
  return failure ? { ...result, feedback: `${result.feedback} ${inWords(failure)}` } : result;
}

/** For feedback that is read as plain text. */
function inWords({ given, expected, found }: FailedCase): string {
  const parts = [
    `The smallest failing case has ${given.map(({ label, text }) => `${label} = ${text}`).join(', ')}`,
    ...[expected, found].flatMap((each) => (each ? `${each.label}: ${each.text}` : [])),
  ];
  return `${parts.join('. ').replace(/\n\s*/g, ' ')}.`;
}

export async function verify(task: Task<'code'>, context: CheckContext): Promise<void> {
  const { fault } = await runCases(programOf(task, { code: task.starter }), [], context);
  if (fault) throw new Refusal(`The starter must load, and declare the function. ${describeFault(fault)}`);
  const { large } = await trialsOf(task, context);
  // An item takes at least two characters of source, and in a copy at least one byte.
  if (task.inPlace && large && sizeOf(large.given) / 2 < LEAST_SPARE_BYTES)
    throw new Refusal('The large input is too small for a copy to show. Raise "large" until it has 10,000 items.');
  await verifyPython(task, context);
}

async function verifyPython(task: Task<'code'>, context: CheckContext): Promise<void> {
  const tried = async (code?: string): Promise<Result | undefined> =>
    code === undefined ? undefined : checkProgram(task, programOf(task, { code, language: 'python' }), context);
  const [starter, solution, nearMiss] = await Promise.all(
    [task.python?.starter, task.python?.solution, task.python?.nearMiss].map(tried),
  );
  const unloaded = unloadedIn(task, starter);
  if (unloaded) throw new Refusal(`The Python starter must load, and declare the function. ${unloaded.detail}`);
  if (starter?.credit) throw new Refusal('The Python starter would earn marks. Leave more to do.');
  if (solution && solution.credit !== 1) throw new Refusal(`The Python solution does not pass. ${solution.feedback}`);
  if (nearMiss?.credit === 1) throw new Refusal('The Python near miss passes. Tighten what is asked.');
}
