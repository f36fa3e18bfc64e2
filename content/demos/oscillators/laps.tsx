import type { CSSProperties, JSX } from 'react';
import type { Oscillator } from './oscillator.ts';
import { lapsOf, type Pair, periodOfPair } from './pair.ts';

/** A row of bars for each of two oscillators, one bar to a period. Where two bars end together, both are back. */
export function Laps({ pair, generation }: { pair: Pair; generation: number }): JSX.Element {
  const span = pair[0].period * pair[1].period;
  const common = periodOfPair(pair);

  const row = ({ name, period }: Oscillator): JSX.Element => (
    <ol aria-label={`Generations at which the ${name} has come back`}>
      {lapsOf(period, span, generation).map(({ end, progress }) => {
        const together = progress === 1 && end % common === 0;
        return (
          <li
            key={end}
            style={{ '--progress': `${progress * 100}%` } as CSSProperties}
            data-begun={progress > 0 || undefined}
            data-together={together || undefined}
            aria-hidden={progress < 1}
          >
            {progress === 1 && end}
            {together && <span className="visually-hidden">, with the other</span>}
          </li>
        );
      })}
    </ol>
  );

  return (
    <div className="period-laps">
      <p className="field-label">The {pair[0].name} is back at generation…</p>
      {row(pair[0])}
      {row(pair[1])}
      <p className="field-label">The {pair[1].name} is back at generation…</p>
    </div>
  );
}
