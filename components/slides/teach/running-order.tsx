import { ArrowDown, ArrowUp, X } from 'lucide-react';
import { type JSX, useRef } from 'react';
import { flushSync } from 'react-dom';
import { Button } from '../../ui/button.tsx';
import { useAnnounce } from '../../ui/demo-frame.tsx';
import type { OrderEdit } from './open-lecture.ts';

interface RunningOrderProps {
  chosen: readonly string[];
  /** By key. A slide with no name has gone from the course. */
  names: ReadonlyMap<string, string>;
  onChange: (edit: OrderEdit) => void;
}

/** The chosen slides, to be dragged or stepped into order. */
export function RunningOrder({ chosen, names, onChange }: RunningOrderProps): JSX.Element {
  const announce = useAnnounce();
  const list = useRef<HTMLOListElement>(null);
  const dragged = useRef<string>(undefined);
  const without = (key: string, slides: readonly string[]): string[] => slides.filter((each) => each !== key);
  const move = (key: string, to: number): void => {
    onChange((now) => (now.includes(key) ? without(key, now).toSpliced(to, 0, key) : now));
    announce(`Moved to place ${to + 1} of ${chosen.length}.`);
  };
  const remove = (key: string, index: number): void => {
    flushSync(() => onChange((now) => without(key, now)));
    const rows = list.current?.children;
    (rows?.[index] ?? rows?.[index - 1])?.querySelector<HTMLElement>('button:last-child')?.focus();
    announce('Removed.');
  };

  if (chosen.length === 0) return <p className="field-label">The slides that you tick will be listed here.</p>;
  return (
    <ol ref={list} className="picker-order" aria-label="Running order">
      {chosen.map((key, index) => (
        <li
          key={key}
          draggable
          onDragStart={() => (dragged.current = key)}
          onDragEnd={() => (dragged.current = undefined)}
          onDragOver={(event) => dragged.current && event.preventDefault()}
          onDrop={() => dragged.current && move(dragged.current, index)}
        >
          <span>{names.get(key) ?? <em>{key} is no longer in the course, and will be left out.</em>}</span>
          <Button icon={ArrowUp} iconOnly="always" unavailable={index === 0} onClick={() => move(key, index - 1)}>
            Move up
          </Button>
          <Button
            icon={ArrowDown}
            iconOnly="always"
            unavailable={index === chosen.length - 1}
            onClick={() => move(key, index + 1)}
          >
            Move down
          </Button>
          <Button icon={X} iconOnly="always" onClick={() => remove(key, index)}>
            Remove
          </Button>
        </li>
      ))}
    </ol>
  );
}
