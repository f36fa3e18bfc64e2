import { useMemo, useState } from 'react';
import type { Assignment } from '../../../../src/exercises/assignment.ts';
import type { Column, Gradebook } from '../../../../src/gradebook/index.ts';
import { defaultColumn } from '../../../../src/gradebook/lms/columns.ts';
import type { GradebookSourceProps } from './gradebook-source.tsx';
import type { Loaded } from './use-submissions.ts';

export function useGradebook(assignment: Assignment | undefined, _loaded: Loaded | undefined): GradebookSourceProps {
  const [gradebook, onGradebook] = useState<Gradebook>();
  const [chosen, setChosen] = useState<{ id: string; gradebook?: Gradebook; column: Column }>();
  const suggested = useMemo(
    () => gradebook && assignment && defaultColumn(gradebook, assignment),
    [gradebook, assignment],
  );
  const column = chosen && chosen.gradebook === gradebook && chosen.id === assignment?.id ? chosen.column : suggested;
  const onColumn = assignment && ((each: Column) => setChosen({ id: assignment.id, gradebook, column: each }));
  return { gradebook, onGradebook, column, suggested, onColumn };
}
