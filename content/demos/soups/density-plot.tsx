import { ticksTo } from 'gliderbook/kit';
import type { JSX } from 'react';
import { type Estimate, inPercent } from './estimate.ts';
import { PUBLISHED_ASH } from './published.ts';

interface DensityPlotProps {
  title: string;
  curve: readonly (readonly [start: number, mean: Estimate | null])[];
}

/** Density later against density at the start, as dots with error bars, and the published figure as a dashed line. */
export function DensityPlot({ title, curve }: DensityPlotProps): JSX.Element {
  const highest = Math.max(0.04, ...curve.map(([, mean]) => mean?.value ?? 0));
  const levels = ticksTo(100 * highest, 6);
  const top = levels.at(-1) ?? 1;
  const across = (start: number): string => `${100 * start}%`;
  const down = (density: number): string => `${100 - 100 * Math.min(1, Math.max(0, (100 * density) / top))}%`;
  const { density, from, to } = PUBLISHED_ASH;
  return (
    <div className="plot">
      <div className="plot-head">
        <span className="field-label">{title}</span>
        <span className="plot-key">
          <svg aria-hidden>
            <line className="series series-1" x2="100%" y1="1" y2="1" />
          </svg>
          published ash: {inPercent(density)}
        </span>
      </div>
      <div className="plot-area" aria-hidden>
        <svg aria-hidden>
          {levels.map((level) => (
            <line key={level} className="plot-levels" x2="100%" y1={down(level / 100)} y2={down(level / 100)} />
          ))}
          <line className="series series-1" x1={across(from)} x2={across(to)} y1={down(density)} y2={down(density)} />
          {curve.map(([start, mean]) => {
            if (!mean) return null;
            const [x, margin] = [across(start), mean.margin ?? 0];
            return (
              <g key={start}>
                <line
                  className="soups-bar"
                  x1={x}
                  x2={x}
                  y1={down(mean.value - margin)}
                  y2={down(mean.value + margin)}
                />
                <circle className="soups-dot" cx={x} cy={down(mean.value)} r="2.5" />
              </g>
            );
          })}
        </svg>
        {levels.map((level) => (
          <span key={`${level} of ${top}`} className="level" style={{ bottom: `${(100 * level) / top}%` }}>
            {level}%
          </span>
        ))}
        {ticksTo(100, 5).map((tick) => (
          <span key={tick} className="tick" style={{ left: `${tick}%` }}>
            {tick}%
          </span>
        ))}
      </div>
      <p className="field-label density-curve-axis">Starting density</p>
    </div>
  );
}
