import type { JSX } from 'react';
import { type Bit, rowsFor } from './gate.ts';

interface TruthTableProps {
  names: readonly string[];
  current: readonly Bit[];
  /** The outputs written so far, by the row's bits joined together, as in `01`. */
  written: Readonly<Record<string, Bit>>;
}

export function TruthTable({ names, current, written }: TruthTableProps): JSX.Element {
  return (
    <table className="rules-table gate-table" aria-label="Truth table">
      <thead>
        <tr>
          {[...names, 'Output'].map((name) => (
            <th key={name} scope="col">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rowsFor(names.length).map((row) => (
          <tr key={row.join('')} aria-current={row.join('') === current.join('') || undefined}>
            {names.map((name, index) => (
              <td key={name}>{row[index]}</td>
            ))}
            <td>{written[row.join('')] ?? '?'}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
