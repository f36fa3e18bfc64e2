import { cellsOfAnswer } from '../../exercises/answer.ts';
import type { Assignment, AssignmentItem } from '../../exercises/assignment.ts';
import type { CheckContext } from '../../exercises/check/context.ts';
import { kindOf } from '../../exercises/kinds/index.ts';
import type { Task } from '../../exercises/task.ts';
import { taskFor } from '../../exercises/variant.ts';
import { islandsOf } from '../../life/analysis/islands.ts';
import { type Box, cellsIn } from '../../life/cell.ts';
import { boundsOf, difference, isAlive, type Pattern, patternOf, withCells } from '../../life/pattern.ts';
import type { World } from '../../life/world.ts';
import { groupBy } from '../group.ts';
import type { MarkedStudent, Marking } from '../marking/marking.ts';
import { answersTo, boardsFor, type Given, type GivenBoard, phasesIn, shapeOf } from './boards.ts';

/** Evidence, and no verdict: students can come to the same answer honestly. It changes no mark. */
export interface SharedAnswer {
  readonly exercise: string;
  readonly students: readonly Pick<MarkedStudent, 'key' | 'id' | 'name'>[];
  /** Why it is worth a look, as a sentence. */
  readonly why: string;
  /** One or the other. */
  readonly cells?: Pattern;
  readonly text?: string;
}

/** A smaller shape, or a slip of fewer cells, is too easy to hit on twice. */
const FEWEST_CELLS = 8;
const FEWEST_WRONG_CELLS = 3;
const FEWEST_WORDS = 12;
const LARGEST_AREA_SEARCHED = 400;

/** The rare answers that students share. Those of students who share several come first. */
export function sharedAnswers({ items }: Assignment, marking: Marking, context: CheckContext): SharedAnswer[] {
  const shared = items.flatMap((item) =>
    kindOf(item.exercise).markedBy === 'hand' ? sharedTexts(item, marking) : sharedBoards(item, marking, context),
  );
  const byStudents = groupBy(shared, ({ students }) => JSON.stringify(students.map(({ key }) => key)));
  return [...byStudents.values()].sort((a, b) => b.length - a.length).flat();
}

/** An answer is rare if no more than three students gave it, or one in a hundred in a large class. */
function rareGroups<Each extends Given>(given: readonly Each[], keyOf: (each: Each) => string): [Each, ...Each[]][] {
  const most = Math.max(3, given.length / 100);
  return [...groupBy(given, keyOf).values()].filter((group) => {
    // The members of a group hand in one file between them.
    const files = new Set(group.map(({ student }) => student.counted?.key)).size;
    return files > 1 && files <= most;
  });
}

function studentsIn(group: readonly Given[]): SharedAnswer['students'] {
  return group.map(({ student: { key, id, name } }) => ({ key, id, name }));
}

function sharedTexts({ id }: AssignmentItem, marking: Marking): SharedAnswer[] {
  const texts = answersTo(id, marking).flatMap((given) => {
    const { text } = (given.marked.answer ?? {}) as { text?: unknown };
    if (typeof text !== 'string') return [];
    return [{ ...given, text, words: text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [] }];
  });
  return rareGroups(texts, ({ words }) => words.join(' '))
    .filter(([{ words }]) => words.length >= FEWEST_WORDS)
    .map((group) => ({
      exercise: id,
      students: studentsIn(group),
      why: 'They wrote the same words.',
      text: group[0].text,
    }));
}

function sharedBoards(item: AssignmentItem, marking: Marking, context: CheckContext): SharedAnswer[] {
  const boards = boardsFor(item, marking);
  // A built pattern can be moved or turned to disguise it. On a given board, the place is part of the answer.
  const keyOf = ({ shape, cells }: GivenBoard): string =>
    kindOf(item.exercise).drawing?.isMovable ? shape : JSON.stringify(cells);
  const shapeCounts = groupBy(boards, ({ shape }) => shape);
  return rareGroups(boards, keyOf).flatMap((group) => {
    const isCommonTurned = (shapeCounts.get(group[0].shape)?.length ?? 0) > group.length;
    const why = whyStriking(item, group, isCommonTurned, context);
    return why ? [{ exercise: item.id, students: studentsIn(group), why, cells: group[0].cells }] : [];
  });
}

function whyStriking(
  { exercise }: AssignmentItem,
  group: readonly [GivenBoard, ...GivenBoard[]],
  isCommonTurned: boolean,
  context: CheckContext,
): string | undefined {
  const [{ cells, shape, marked }] = group;
  const task = taskFor(exercise, marked.seed);
  if (!task.board) return undefined;
  const { isMovable, whyShared } = kindOf(task).drawing ?? {};
  const wrong = group.filter((each) => each.marked.result.credit !== 1);
  const isFarOff = wrong.some((each) => !isSlip(taskFor(exercise, each.marked.seed), each));
  if (!isMovable && isFarOff && wrong.length < group.length)
    return "They drew the same cells, which answer one student's variant and not another's.";
  if (isCommonTurned) return undefined;

  const { world } = task.board;
  const solution = drawnSolution(task);
  if (solution && shapeOf(isMovable ? phasesIn(solution, world) : [solution]) === shape) return undefined;
  if (isMovable) {
    if (cells.length < FEWEST_CELLS || isNearlyTextbook(cells, world, context)) return undefined;
    return 'They built the same pattern, which is not in the library.';
  }
  if (isFarOff) return 'They drew the same wrong answer, cell for cell.';
  return wrong.length === 0 && cells.length >= FEWEST_CELLS ? whyShared : undefined;
}

function drawnSolution({ solution }: Task): Pattern | undefined {
  return solution && 'rle' in solution ? cellsOfAnswer(solution) : undefined;
}

/** Whether a wrong answer is within a cell or two of the right one, or of the board as it was given. */
function isSlip(task: Task, { cells, marked }: GivenBoard): boolean {
  const isNear = (other?: Pattern): boolean =>
    other !== undefined && difference(other, cells).length < FEWEST_WRONG_CELLS;
  if (isNear(task.board?.cells) || isNear(drawnSolution(task))) return true;
  const wrongCells = marked.result.findings[0]?.evidence?.cells ?? [];
  return Boolean(kindOf(task).drawing?.isUnique) && wrongCells.length < FEWEST_WRONG_CELLS;
}

/** Made of objects from the library, or one cell away from one. */
function isNearlyTextbook(cells: Pattern, world: World, { catalogue }: CheckContext): boolean {
  const isNamed = (part: Pattern): boolean => catalogue.nameOf(patternOf(part), world.rule) !== undefined;
  if (isNamed(cells) || islandsOf(cells).every(isNamed)) return true;
  const box = boundsOf(cells) as Box;
  if (box.width * box.height > LARGEST_AREA_SEARCHED) return false;
  return cellsIn(box).some((cell) => isNamed(withCells(cells, [cell], !isAlive(cells, cell))));
}
