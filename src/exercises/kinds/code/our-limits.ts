import { LIMITS } from '../../../sandbox/limits.ts';
import { otherLanguageOf } from '../../../sandbox/source/languages.ts';
import { formatNumber, listOf } from '../../../words/numbers.ts';
import type { CheckContext } from '../../check/context.ts';
import type { Task } from '../../task.ts';
import { type Attempts, attemptAll } from './attempts.ts';
import { LANGUAGES, languagesOf } from './languages.ts';
import type { LargeRun } from './large-run.ts';
import { sizeOf } from './values.ts';

// Code may be right and still not get through the sandbox. These say why, so that a person marks it.

const MOST_NAMES_TRIED = 6;
const TOO_DEEP = `It is right on the smaller inputs, but on a large one its calls go deeper than there is room for here (at most ${formatNumber(LIMITS.callDepth)}). Keep what is still to do in a list, and use a loop.`;
const WITH_EXTRAS =
  'It is right on the smaller inputs. On a large one it takes too much work or memory, but its printing or its own tests could not be left out, and may be the cause. Take them out.';
const DOUBTS = {
  depth:
    'Its results are right, but on the large input its calls go so deep that their memory cannot be told from a copy. A loop would not need it.',
  gaps: 'Its results are right, but it leaves gaps in an array on the way, with “delete” or by writing past the end. Such an array takes so much memory that a copy cannot be told. Write a value in place of each gap.',
  compiling:
    'Its results are right, but the function makes a namedtuple or a dataclass, or runs text as code. That takes so much memory that a copy cannot be told. Move it to the top level.',
  bypass:
    'Its results are right, but it uses a file, a compiled package, raw memory or the garbage collector’s lists, so its work and memory cannot be counted. Do without that.',
};

/** For code in a language that the exercise does not take, or in a mixture of two that it does. */
export function notTaken(task: Task<'code'>, label: string): string {
  const taken = languagesOf(task).map((language) => LANGUAGES[language].label);
  return `This looks like ${label}. ${taken.includes(label) ? 'Write all of it in one language.' : `This exercise takes only ${listOf(taken)}.`}`;
}

export async function limitOnSmall(
  task: Task<'code'>,
  { program, attempts, fault }: Attempts,
  context: CheckContext,
): Promise<string | undefined> {
  const { label, nameOf } = LANGUAGES[program.language];
  const other = fault && otherLanguageOf(program.code);
  if (other && other !== label) return notTaken(task, other);
  if (fault && /^\s*(export )?namespace \w+ ?\{/m.test(program.code))
    return 'A TypeScript namespace cannot be run here.';
  for (const name of fault?.otherNames?.slice(-MOST_NAMES_TRIED) ?? []) {
    if ((await attemptAll(task, { ...program, name }, attempts, context)).isRight)
      return `The function is called "${name}", and should be called "${nameOf(task.function)}". Rename it: it passes the small cases.`;
  }

  const wrong = attempts.filter(({ isWrong }) => isWrong);
  if (wrong.length === 0) return undefined;
  const faults = fault ? [fault] : wrong.map(({ call }) => call?.fault);
  if (faults[0]?.lacks && faults.every((each) => each?.lacks))
    return `It uses "${faults[0].lacks}", which is not part of ${label} itself and cannot be run here.`;
  // Endless recursion fails small cases too. Here only the largest fail, and their author wrote them to be large.
  const isDeep = wrong.every(({ group, call }) => group === 'edgeCases' && call?.fault?.kind === 'recursion');
  const size = sizeOf(wrong[0]?.given ?? []);
  return isDeep && attempts.every((each) => wrong.includes(each) || sizeOf(each.given) < size) ? TOO_DEEP : undefined;
}

export function limitOnLarge(run: LargeRun, { program }: Attempts): string | undefined {
  if (run.fault?.kind === 'recursion') return TOO_DEEP;
  if (!run.fault && run.isWrong) return undefined;
  if (!program.dropsExtras && (run.copies || run.fault?.kind === 'work')) return WITH_EXTRAS;
  return run.doubt && !run.fault ? DOUBTS[run.doubt] : undefined;
}
