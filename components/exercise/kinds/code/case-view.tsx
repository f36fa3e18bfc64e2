import type { CSSProperties, JSX } from 'react';
import type { Drawing, Exhibit } from '../../../../src/exercises/kinds/code/exhibit.ts';
import type { FailedCase } from '../../../../src/exercises/result.ts';
import { CellLabels, Marks } from '../../../simulator/board/marks.tsx';
import { Picture } from '../../../simulator/board/picture.tsx';
import './code-case.css';

/** One call of a function: what goes in, what should come out and, if it has been run, what did. */
export function CaseView({ given, expected, found }: Pick<FailedCase, 'given' | 'expected' | 'found'>): JSX.Element {
  return (
    <div className="code-case">
      {given.map((exhibit) => (
        <Value key={exhibit.label} part="given" {...exhibit} />
      ))}
      <span className="code-case-arrow" aria-hidden>
        →
      </span>
      <div className="code-case">
        {expected && <Value {...expected} part="expected" />}
        {found && <Value {...found} part="found" />}
      </div>
    </div>
  );
}

function Value({ label, text, drawing, part }: Exhibit & { part: string }): JSX.Element {
  return (
    <figure className="code-case-value" data-value={part}>
      <figcaption className="field-label">{label}</figcaption>
      {drawing && <Board drawing={drawing} />}
      <pre className={drawing && 'code-case-source'}>{drawing ? compact(text) : text}</pre>
    </figure>
  );
}

/** The text beneath it says the same to a screen reader. */
function Board({ drawing: { cells, view, strays, wrong = [] } }: { drawing: Drawing }): JSX.Element {
  return (
    <div
      className="code-case-board"
      style={{ '--columns': view.width, '--side': Math.max(view.width, view.height) } as CSSProperties}
    >
      <Picture cells={cells} view={view}>
        <CellLabels labels={strays} />
        <Marks className="chosen" shape="tile" cells={[...wrong, ...strays.map(({ cell }) => cell)]} />
      </Picture>
    </div>
  );
}

/** A matrix with a row to each line, as its board has. Anything else runs on. */
function compact(text: string): string {
  const isMatrix = /^\[\s*\[/.test(text);
  return isMatrix ? text.replace(/\s/g, '').replaceAll('],', '],\n ') : text.replace(/\n\s*/g, ' ');
}
