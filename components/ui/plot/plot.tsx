// biome-ignore-all lint/suspicious/noArrayIndexKey: rows and columns are known by their places.
import { type JSX, type PointerEvent, useState } from 'react';
import { formatNumber } from '../../../src/words/numbers.ts';
import { axisOf, figureOf } from './axis.ts';
import { type Point, pointsOf, rowsOf, type Series, samplesOf } from './series.ts';

interface PlotProps {
  /** Up to four. They differ by dash or shape as well as colour. */
  series: readonly Series[];
  /** What is measured, such as "Population". */
  yLabel?: string;
  xLabel?: string;
  /** Makes x the generation, from 0 to this one. The table then gives a sample, and not every point. */
  end?: number;
  /** Points that the axes must reach, so that they hold still as results arrive. */
  reach?: readonly Point[];
  /** Writes the numbers on the axes. */
  format?: (value: number) => string;
  /** The x marked by a vertical line. */
  cursor?: number;
  /** With `end`, makes the plot a timeline. Offer a slider too, for the keyboard. */
  onSeek?: (generation: number) => void;
}

/** A timeline is redrawn at every generation, so it keeps to about as many points as it has pixels. */
const MOST_TIMELINE_POINTS = 1500;
/** A longer table is drawn only once it is opened. */
const MOST_POINTS_UNOPENED = 100;

/** Lines or points on two axes, with the same figures in a table beneath. */
export function Plot(props: PlotProps): JSX.Element {
  const { series, yLabel, xLabel, end, reach = [], format = figureOf, cursor, onSeek } = props;
  const [isOpen, setOpen] = useState(false);
  const isTimeline = end !== undefined;
  const lists = series.map(pointsOf);
  const all = [...lists, reach].flat();
  const across = axisOf(isTimeline ? [0, end] : all.map(([x]) => x), 6, isTimeline || series[0]?.style !== 'points');
  const up = axisOf([0, ...all.map(([, y]) => y)], 4);
  // The drawing has units of its own, since browsers lose their way in coordinates of many digits.
  const down = (y: number): string => Math.min(100, Math.max(0, 100 - up.percentOf(y))).toFixed(2);
  const place = ([x, y]: Point): string => `${across.percentOf(x).toFixed(2)} ${down(y)}`;
  const title = isTimeline ? `${yLabel} by generation` : yLabel;
  const tabled = isTimeline ? samplesOf(lists) : lists;

  const seek = (event: PointerEvent): void => {
    // A move has the button -1, and the main button is 0.
    if (event.button > 0 || !isTimeline) return;
    const { left, width } = event.currentTarget.getBoundingClientRect();
    onSeek?.(Math.round(Math.min(1, Math.max(0, (event.clientX - left) / width)) * end));
  };

  return (
    <div className="plot">
      <div className="plot-head">
        {title && <span className="field-label">{title}</span>}
        {series.map(
          ({ name, style }, index) =>
            (series.length > 1 || name !== (yLabel ?? 'value')) && (
              <span key={name} className="plot-key">
                <svg viewBox="0 0 26 2" aria-hidden>
                  {drawn(index, style, ['0 1', '26 1'], ['13 1'])}
                </svg>
                {name}
              </span>
            ),
        )}
      </div>
      <div
        className="plot-area"
        style={{ marginLeft: `${Math.max(4, ...up.ticks.map((tick) => format(tick).length)) + 1.5}ch` }}
        data-seekable={onSeek && ''}
        aria-hidden
        // A finger may be about to scroll, so it seeks only as it moves sideways or lifts.
        onPointerDown={(event) => {
          event.currentTarget.setPointerCapture(event.pointerId);
          if (event.pointerType === 'mouse') seek(event);
        }}
        onPointerMove={(event) =>
          event.buttons === 1 && Math.abs(event.movementX) > Math.abs(event.movementY) && seek(event)
        }
        onPointerUp={seek}
      >
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden>
          <path className="plot-levels" d={up.ticks.map((tick) => `M0 ${down(tick)}H100`).join('')} />
          {lists.map((points, index) =>
            drawn(
              index,
              series[index]?.style,
              (isTimeline ? thinned(points.filter(([x]) => x <= end)) : points).map(place),
              undefined,
              points.map(([x, y, margin]) => (margin ? `M${place([x, y - margin])}V${down(y + margin)}` : '')).join(''),
            ),
          )}
          {cursor !== undefined && <path className="plot-cursor" d={`M${across.percentOf(cursor)} 0V100`} />}
        </svg>
        {up.ticks.map((tick) => (
          <span key={`${tick} of ${up.ticks}`} className="level" style={{ bottom: `${up.percentOf(tick)}%` }}>
            {format(tick)}
          </span>
        ))}
        {across.ticks.map((tick) => (
          <span key={`${tick} of ${end}`} className="tick" style={{ left: `${across.percentOf(tick)}%` }}>
            {format(tick)}
          </span>
        ))}
      </div>
      {xLabel && <p className="field-label plot-x-label">{xLabel}</p>}
      <details className="disclosure" onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>The plot as a table</summary>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
        <div className="plot-table" tabIndex={0}>
          <table className="data-table" aria-label={title}>
            <thead>
              <tr>
                {[xLabel ?? (isTimeline ? 'Generation' : 'x'), ...series.map(({ name }) => name)].map(
                  (name, column) => (
                    <th key={column} scope="col">
                      {name}
                    </th>
                  ),
                )}
              </tr>
            </thead>
            <tbody>
              {(isOpen || tabled.flat().length <= MOST_POINTS_UNOPENED) &&
                rowsOf(tabled).map(([x, points], row) => (
                  <tr key={row}>
                    <th scope="row">{exactly(x)}</th>
                    {points.map((point, column) => (
                      <td key={column}>{point && exactly(point[1]) + (point[2] ? ` ± ${exactly(point[2])}` : '')}</td>
                    ))}
                  </tr>
                ))}
            </tbody>
          </table>
        </div>
      </details>
    </div>
  );
}

/** One series, from its places in the drawing. A dot is a stroke of no length, which keeps its shape at any scale. */
function drawn(
  index: number,
  style: Series['style'] = 'line',
  places: string[],
  dots = places,
  bars = '',
): JSX.Element {
  const spots = style === 'line' ? '' : dots.map((place) => `M${place}h0`).join('');
  return (
    <g key={index} className={`series series-${index}`}>
      {style !== 'points' && places.length > 0 && <path className="plot-line" d={`M${places.join('L')}`} />}
      {bars && <path className="plot-bars" d={bars} />}
      {spots && <path className="plot-dots" d={spots} />}
      {spots && index > 1 && <path className="plot-holes" d={spots} />}
    </g>
  );
}

function thinned(points: readonly Point[]): Point[] {
  const stride = Math.ceil(points.length / MOST_TIMELINE_POINTS);
  return points.filter((_, place) => place % stride === 0);
}

function exactly(value: number): string {
  return Number.isSafeInteger(value) ? formatNumber(value) : String(value).replace('-', '−');
}
