import { ticksTo } from 'gliderbook/kit';
import type { JSX } from 'react';
import { type Pair, summaryOf } from './race.ts';
import { RACERS } from './race-words.ts';

/** Every timing as a dot on a common scale, with a bar at each median. The table beside it has the figures. */
export function TimeStrips({ rounds }: { rounds: readonly Pair[] }): JSX.Element {
  const ticks = ticksTo(rounds.length > 0 ? Math.max(...rounds.flat()) : 10, 5);
  const across = (ms: number): string => `${(100 * ms) / (ticks.at(-1) ?? 1)}%`;
  return (
    <div className="time-strips" aria-hidden>
      {([0, 1] as const).map((side) => {
        const median = summaryOf(rounds, side)?.medianMs;
        return (
          <div key={side}>
            <span className="field-label">{RACERS[side]}</span>
            <svg className="time-strip" aria-hidden>
              {rounds.map((pair, round) => (
                // Scattered up and down by the golden ratio, so that equal times do not hide one another.
                <circle key={round} cx={across(pair[side])} cy={`${18 + 64 * ((0.5 + round * 0.618) % 1)}%`} r="3.5" />
              ))}
              {median !== undefined && <line x1={across(median)} x2={across(median)} y1="0" y2="100%" />}
            </svg>
          </div>
        );
      })}
      <svg className="time-scale" aria-hidden>
        {ticks.map((tick, index) => (
          <text
            key={`${tick} of ${ticks.at(-1)}`}
            x={across(tick)}
            y="1em"
            textAnchor={index === ticks.length - 1 ? 'end' : 'middle'}
          >
            {index === ticks.length - 1 ? `${tick} ms` : tick}
          </text>
        ))}
      </svg>
    </div>
  );
}
