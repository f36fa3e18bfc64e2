import { proxy } from 'comlink';
import { useEffect, useRef, useState } from 'react';
import type { Assignment } from '../../../../src/exercises/assignment.ts';
import type { Decisions, Gradebook, MarkChange } from '../../../../src/gradebook/index.ts';
import { inMarkingWorker } from './in-marking-worker.ts';
import type { Report } from './report.ts';

/** Something that may change many marks, and the place on the page where it was done. */
export interface Cause {
  readonly place: string;
  readonly what: string;
}

export interface MarkingInputs {
  readonly assignment: Assignment;
  readonly gradebook?: Gradebook;
  readonly decisions: Decisions;
}

interface Outcome {
  readonly inputs: MarkingInputs;
  /** Absent if marking was stopped or failed, since the marks from before no longer hold. */
  readonly report?: Report;
  readonly failure?: string;
  readonly changes?: Cause & { readonly list: readonly MarkChange[] };
}

interface MarkingState extends Omit<Outcome, 'inputs'> {
  /** While this is so, `report` is the one from before. */
  readonly isMarking: boolean;
  readonly progress?: { readonly done: number; readonly total: number };
  stop(): void;
}

/** Marks the class whenever `inputs` is a new object. With none, it waits. A new `cause` asks for the marks that change with it. */
export function useMarking(inputs: MarkingInputs | undefined, cause: Cause | undefined): MarkingState {
  const [outcome, setOutcome] = useState<Outcome>();
  const [progress, setProgress] = useState<MarkingState['progress']>();
  const explained = useRef(cause);

  useEffect(() => {
    if (!inputs) return setOutcome(undefined);
    let isCurrent = true;
    const onProgress = proxy((done: number, total: number) => isCurrent && setProgress({ done, total }));
    setProgress(undefined);
    inMarkingWorker((worker) => worker.mark(inputs, onProgress)).then(
      (marked) => {
        if (!isCurrent) return;
        if (!marked) return setOutcome({ inputs });
        const changes = cause && cause !== explained.current ? { ...cause, list: marked.changes } : undefined;
        explained.current = cause;
        setOutcome({ inputs, report: marked.report, changes });
      },
      (error: Error) => isCurrent && setOutcome({ inputs, failure: error.message }),
    );
    return () => {
      isCurrent = false;
    };
  }, [inputs, cause]);

  return {
    ...(inputs && outcome),
    isMarking: inputs !== undefined && outcome?.inputs !== inputs,
    progress,
    stop: () => void inMarkingWorker((worker) => worker.stopMarking()),
  };
}
