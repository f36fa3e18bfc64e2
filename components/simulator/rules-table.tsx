import type { JSX } from 'react';
import { type CellFate, FATES, isLiveRow } from '../../src/life/explain.ts';
import type { Rule } from '../../src/life/rule.ts';
import { describeCounts, OUTCOMES } from '../../src/words/fate.ts';

interface RulesTableProps {
  rule: Rule;
  /** The row that is lit. */
  active?: CellFate | null;
  /** Makes each row something to press. */
  onChoose?: (fate: CellFate) => void;
  /** The row under the pointer, or null once it has left the table. */
  onPoint?: (fate: CellFate | null) => void;
}

/** The four rows that decide every cell. */
export function RulesTable({ rule, active, onChoose, onPoint }: RulesTableProps): JSX.Element {
  return (
    <table className="rules-table" data-pointable={onChoose && ''}>
      <thead>
        <tr>
          <th scope="col">The cell is</th>
          <th scope="col">Live neighbours</th>
          <th scope="col">So it</th>
        </tr>
      </thead>
      <tbody onPointerLeave={onPoint && (() => onPoint(null))}>
        {FATES.map((fate) => (
          <tr
            key={fate}
            aria-current={fate === active || undefined}
            onPointerUp={onChoose && (() => onChoose(fate))}
            onPointerEnter={onPoint && (() => onPoint(fate))}
          >
            <td>
              <span className="swatch" data-live={isLiveRow(fate)} /> {isLiveRow(fate) ? 'live' : 'dead'}
            </td>
            <td>{describeCounts(rule, fate)}</td>
            <td>
              {onChoose ? (
                <button type="button" aria-pressed={fate === active} onClick={() => onChoose(fate)}>
                  {OUTCOMES[fate]}
                </button>
              ) : (
                OUTCOMES[fate]
              )}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
