import type { JSX } from 'react';
import { type Estimate, reaches } from './estimate.ts';

interface ErrorBarProps {
  estimate: Estimate | null;
  /** An earlier estimate, drawn pale behind this one. */
  before?: Estimate | null;
  /** The value that is marked by an upright line. */
  target: number;
  /** The values at the two ends of the strip. */
  range: readonly [low: number, high: number];
}

/** A dot with its error bar, on a strip. The dot is hollow if the bar misses the line, and an arrow if it is off the strip. */
export function ErrorBar({ estimate, before, target, range: [low, high] }: ErrorBarProps): JSX.Element {
  const across = (value: number): string => `${100 * Math.min(1, Math.max(0, (value - low) / (high - low)))}%`;
  const bar = ({ value, margin }: Estimate, className: string): JSX.Element => (
    <line
      className={className}
      x1={across(value - (margin ?? 0))}
      x2={across(value + (margin ?? 0))}
      y1="50%"
      y2="50%"
    />
  );
  const beyond = estimate && (estimate.value < low ? 'M6-5-1 0 6 5z' : estimate.value > high && 'M-6-5 1 0-6 5z');
  return (
    <svg className="soups-strip" data-misses={estimate && !reaches(estimate, target) ? '' : undefined} aria-hidden>
      {before && bar(before, 'soups-before')}
      <line className="soups-target" x1={across(target)} x2={across(target)} y1="0" y2="100%" />
      {estimate && bar(estimate, 'soups-bar')}
      {estimate && (
        <svg x={across(estimate.value)} y="50%" aria-hidden>
          {beyond ? <path className="soups-dot" d={beyond} /> : <circle className="soups-dot" r="3" />}
        </svg>
      )}
    </svg>
  );
}
