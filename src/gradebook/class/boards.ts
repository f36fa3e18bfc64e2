import { type BoardAnswer, cellsOfAnswer } from '../../exercises/answer.ts';
import type { AssignmentItem } from '../../exercises/assignment.ts';
import { kindOf } from '../../exercises/kinds/index.ts';
import { taskFor } from '../../exercises/variant.ts';
import { findCycle } from '../../life/analysis/periodic.ts';
import { formatRleBody } from '../../life/formats/rle.ts';
import { nextGeneration } from '../../life/list/next-generation.ts';
import type { Pattern } from '../../life/pattern.ts';
import { generationsOf } from '../../life/step.ts';
import { ORIENTATIONS, orient } from '../../life/symmetry.ts';
import { LIFE_ON_PLANE, type World } from '../../life/world.ts';
import type { MarkedAnswer, MarkedStudent, Marking } from '../marking/marking.ts';

export interface Given {
  readonly student: MarkedStudent;
  readonly marked: MarkedAnswer;
}

export interface GivenBoard extends Given {
  readonly cells: Pattern;
  /** The same wherever the cells are, whichever way round and, for a built pattern, in whichever phase. */
  readonly shape: string;
}

const LONGEST_PERIOD = 30;

export function answersTo(exerciseId: string, { students }: Marking): Given[] {
  return students.flatMap((student) =>
    student.answers.filter(({ id }) => id === exerciseId).map((marked) => ({ student, marked })),
  );
}

export function worldOf({ exercise }: AssignmentItem, seed: number): World {
  return taskFor(exercise, seed).board?.world ?? LIFE_ON_PLANE;
}

/** The boards that the checker could read, leaving out empty ones. */
export function boardsFor(item: AssignmentItem, marking: Marking): GivenBoard[] {
  const { drawing } = kindOf(item.exercise);
  if (!drawing) return [];
  const shapes = new Map<string, string>();
  return answersTo(item.id, marking).flatMap(({ student, marked }) => {
    if (marked.result.status !== 'marked') return [];
    const answer = marked.answer as BoardAnswer;
    const cells = cellsOfAnswer(answer);
    if (cells.length === 0) return [];
    const mayRepeat = Boolean(drawing.isMovable && marked.result.credit);
    const key = `${mayRepeat} ${answer.rle}`;
    const shape = shapes.get(key) ?? shapeOf(mayRepeat ? phasesIn(cells, worldOf(item, marked.seed)) : [cells]);
    shapes.set(key, shape);
    return [{ student, marked, cells, shape }];
  });
}

export function phasesIn(cells: Pattern, world: World): Pattern[] {
  return generationsOf(cells, findCycle(cells, world, LONGEST_PERIOD)?.period ?? 1, world, nextGeneration);
}

export function shapeOf(phases: readonly Pattern[]): string {
  const least = Math.min(...phases.map(({ length }) => length));
  const smallest = phases.filter(({ length }) => length === least);
  return smallest.flatMap((phase) => ORIENTATIONS.map((way) => formatRleBody(orient(phase, way)))).sort()[0] ?? '';
}
