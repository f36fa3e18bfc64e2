import { useEffect, useMemo, useState } from 'react';
import type { Assignment } from '../../../../src/exercises/assignment.ts';
import type { Column, Gradebook, GradebookFile, Hints } from '../../../../src/gradebook/index.ts';
import { defaultColumn, needsMaximum } from '../../../../src/gradebook/lms/columns.ts';
import { isGarbled } from '../../../../src/gradebook/lms/lost-letters.ts';
import { inMarkingWorker } from '../model/in-marking-worker.ts';
import type { Reading } from '../model/read-files.ts';
import type { Loaded } from './use-submissions.ts';

/** The gradebook, and all that the instructor has said about how to read and fill it. */
export interface Book extends Reading {
  readonly file?: GradebookFile;
  readonly hints: Hints;
  /** The column that is used unless another is picked. It may be a new one. */
  readonly suggested?: Column;
  readonly picked?: Column;
  /** What the instructor says the picked column is out of. */
  readonly max?: number;
  /** The picked column, once marks can be written into it. */
  readonly column?: Column;
  /** Rejects, and changes nothing, if the file is no gradebook. */
  open(file: File): Promise<void>;
  remove(): void;
  hint(hints: Hints): void;
  /** Absent until there is an assignment to pick a column for. */
  pick?(column: Column, max?: number): void;
}

interface Picked {
  readonly assignment: string;
  readonly column: Column;
  readonly max?: number;
}

export function useGradebook(assignment: Assignment | undefined, loaded: Loaded | undefined): Book {
  const [source, setSource] = useState<{ file: GradebookFile; hints: Hints }>();
  const [reading, setReading] = useState<Reading>({});
  const [pick, setPick] = useState<Picked>();
  const { gradebook } = reading;

  // It is read again for new submissions too, whose ids may show which sheet and column hold the class.
  useEffect(() => {
    if (!source) return;
    let isCurrent = true;
    void inMarkingWorker((worker) => worker.readGradebook(source.file, source.hints))
      .catch((error: Error): Reading => ({ refusal: error.message }))
      .then((now) => isCurrent && setReading((before) => (isSame(before, now) ? before : now)));
    return () => {
      isCurrent = false;
    };
  }, [source, loaded]);

  const suggested = useMemo(
    () => gradebook && assignment && defaultColumn(gradebook, assignment),
    [gradebook, assignment],
  );
  const own = pick?.assignment === assignment?.id ? pick : undefined;
  const kept = own && gradebook && sameColumnIn(gradebook, own.column, suggested);
  const [picked, max] = kept ? [kept, own.max] : [suggested, undefined];
  const column = useMemo(() => {
    if (!picked || isGarbled(picked.heading)) return undefined;
    if (!needsMaximum(picked)) return picked;
    return max ? { ...picked, max } : undefined;
  }, [picked, max]);

  return {
    ...reading,
    file: source?.file,
    hints: source?.hints ?? {},
    suggested,
    picked,
    max,
    column,
    async open(chosen) {
      const file = await inMarkingWorker((worker) => worker.openGradebook(chosen));
      const first = await inMarkingWorker((worker) => worker.readGradebook(file, {}));
      if (first.refusal) throw new Error(first.refusal);
      setSource({ file, hints: {} });
      setReading(first);
      setPick(undefined);
    },
    remove() {
      setSource(undefined);
      setReading({});
    },
    hint: (hints) => setSource((before) => before && { ...before, hints }),
    pick: assignment && ((each, outOf) => setPick({ assignment: assignment.id, column: each, max: outOf })),
  };
}

/** A new gradebook has the whole class marked again. */
function isSame(a: Reading, b: Reading): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** Another sheet, or another column of ids, leaves other columns to pick from. */
function sameColumnIn({ columns }: Gradebook, { heading, index }: Column, suggested?: Column): Column | undefined {
  return [...columns, suggested].find((each) => each?.heading === heading && each.index === index);
}
