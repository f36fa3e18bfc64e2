import type { JSX } from 'react';
import type { ShownBars } from '../../../src/sandbox/values/shown.ts';
import { figureOf } from '../../ui/plot/axis.ts';

/** A bar for each name. It is a table too, so a screen reader gets the same figures. */
export function Bars({ bars }: ShownBars): JSX.Element {
  if (bars.length === 0) return <p className="code-note">There is nothing to plot.</p>;
  const values = [0, ...bars.map(({ value }) => value)];
  const least = Math.min(...values);
  const percent = (length: number): string => `${(100 * length) / (Math.max(...values) - least || 1)}%`;
  return (
    <table className="code-bars">
      <tbody>
        {bars.map(({ name, value }) => (
          <tr key={name}>
            <th scope="row">
              <div>{name}</div>
            </th>
            <td>{figureOf(value)}</td>
            <td aria-hidden>
              <span style={{ marginLeft: percent(Math.min(0, value) - least), width: percent(Math.abs(value)) }} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
