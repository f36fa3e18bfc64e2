import { type JSX, useMemo } from 'react';
import type { Step } from './trace.ts';

const simpleValuesOf = (step?: Step): Map<string, string> =>
  new Map(
    Object.entries(step?.variables ?? {})
      .filter(([, value]) => typeof value !== 'object')
      .map(([name, value]) => [name, JSON.stringify(value)]),
  );

/** The numbers, truth values and texts of a run. Each keeps its place throughout; boards and lists are drawn instead. */
export function Variables({ steps, at }: { steps: readonly Step[]; at: number }): JSX.Element {
  const names = useMemo(() => [...new Set(steps.flatMap((step) => [...simpleValuesOf(step).keys()]))], [steps]);
  const [now, before] = [simpleValuesOf(steps[at]), simpleValuesOf(steps[at - 1] ?? steps[at])];
  return (
    <dl className="stepper-variables">
      {names.map((name) => (
        <div
          key={name}
          data-name={name}
          data-changed={(now.has(name) && now.get(name) !== before.get(name)) || undefined}
        >
          <dt>{name}</dt>
          <dd>{now.get(name) ?? <span className="visually-hidden">not set</span>}</dd>
        </div>
      ))}
    </dl>
  );
}
