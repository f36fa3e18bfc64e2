import { useMemo, useRef, useState } from 'react';
import { type BoardAnswer, boardAnswer, cellsOfAnswer } from '../../../src/exercises/answer.ts';
import { startingAnswer } from '../../../src/exercises/task.ts';
import { type Pattern, samePattern } from '../../../src/life/pattern.ts';
import { drawingIn } from '../read-answer.ts';
import { type EditorProps, STARTING_AGAIN } from './editor-props.ts';

const UNDO_DEPTH = 200;

export interface Drawing {
  readonly cells: Pattern;
  readonly untouched: boolean;
  readonly canUndo: boolean;
  change(edit: (cells: Pattern) => Pattern): void;
  undo(): void;
  startAgain(): void;
}

/** A board answer as cells, with undo. A drawing that is back where it began is no answer. */
export function useDrawing({ task, answer, onAnswer }: EditorProps): Drawing {
  const start = useMemo(() => cellsOfAnswer(startingAnswer(task) as BoardAnswer), [task]);
  const cells = drawingIn(answer, task) ?? start;
  const [earlier, setEarlier] = useState<{ before: Pattern; after: Pattern }[]>([]);
  // A fast drag can change the cells twice between renders.
  const latest = useRef(cells);
  latest.current = cells;

  const show = (next: Pattern, why?: string): void => {
    latest.current = next;
    onAnswer(samePattern(next, start) ? undefined : boardAnswer(next), why);
  };
  const change = (edit: (cells: Pattern) => Pattern, why?: string): void => {
    const [before, next] = [latest.current, edit(latest.current)];
    if (samePattern(before, next)) return;
    setEarlier((all) => [...all.slice(-UNDO_DEPTH), { before, after: next }]);
    show(next, why);
  };
  const last = earlier.at(-1);

  return {
    cells,
    untouched: samePattern(cells, start),
    // Going back from a board that another tab or a file has changed since would wipe that change out.
    canUndo: last !== undefined && samePattern(last.after, cells),
    change,
    undo() {
      show(last?.before ?? cells);
      setEarlier(earlier.slice(0, -1));
    },
    startAgain: () => change(() => start, STARTING_AGAIN),
  };
}
