import type { CSSProperties, JSX } from 'react';

export interface Entry {
  text: string;
  /** A zero or a dead cell: something to be got rid of. */
  hollow: boolean;
}

interface ArrayRowProps {
  name: string;
  entries: readonly Entry[];
  /** Places to hold open, if the list will be cut. */
  length?: number;
  /** Two pointers, by name. The first is drawn above the array, and the second below. */
  pointers: readonly [Pointer, Pointer];
  /** How many entries at the front are in their final places. */
  settled?: number;
  /** The indices that were just written. */
  written?: readonly number[];
}

type Pointer = readonly [name: string, index: number | undefined];

export const numberEntries = (nums: readonly number[]): Entry[] =>
  nums.map((value) => ({ text: String(value).replace('-', '−'), hollow: value === 0 }));

/** An array as a row of boxes with its pointers, and one place more, for a pointer that has run off the end. */
export function ArrayRow(props: ArrayRowProps): JSX.Element {
  const { name, entries, length = entries.length, pointers, settled = 0, written = [] } = props;
  const places = Array.from({ length: length + 1 }, (_, index) => ({ index, entry: entries[index] }));
  const spoken = [
    `${name}: ${entries.map(({ text }) => text).join(', ') || 'empty'}`,
    ...pointers.flatMap(([pointer, index]) => (index === undefined ? [] : `${pointer} is at index ${index}`)),
  ];
  const [[upper, above], [lower, below]] = pointers;
  return (
    <div
      className="stepper-array"
      role="img"
      aria-label={spoken.join('. ')}
      style={{ '--places': places.length } as CSSProperties}
    >
      {places.map(({ index, entry }) => (
        <div key={index}>
          <span className="stepper-pointer above">{index === above && upper}</span>
          <span
            className={entry ? 'stepper-entry' : 'stepper-no-entry'}
            data-hollow={entry?.hollow || undefined}
            data-settled={index < settled || undefined}
            data-written={written.includes(index) || undefined}
          >
            {entry?.text}
          </span>
          <span className="stepper-place">{entry && index}</span>
          <span className="stepper-pointer below">{index === below && lower}</span>
        </div>
      ))}
    </div>
  );
}
