import type { JSX } from 'react';
import { describeRequirements } from '../../src/exercises/describe.ts';
import { kindOf } from '../../src/exercises/kinds/index.ts';
import type { Task } from '../../src/exercises/task.ts';
import { Pictured } from './pictured.tsx';

/** What will be checked, in the same words as the feedback. */
export function Brief({ task }: { task: Task }): JSX.Element | null {
  const required = 'require' in task ? Object.values(describeRequirements(task.require)) : [];
  const points = [...required, ...(kindOf(task).brief?.(task) ?? [])];
  if (points.length === 0) return null;
  return (
    <ul className="brief" aria-label="Requirements">
      <li aria-hidden>To pass:</li>
      {points.map((point) => (
        <li key={point}>
          <Pictured text={point} />
        </li>
      ))}
    </ul>
  );
}
