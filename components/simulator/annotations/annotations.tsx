import type { CSSProperties, JSX } from 'react';
import type { Box, Cell } from '../../../src/life/cell.ts';
import { type Edges, PLANE, wrap } from '../../../src/life/world.ts';
import { type Annotation, describeAnnotations, sideOf } from './annotation.ts';

interface AnnotationsProps {
  annotations: readonly Annotation[];
  view: Box;
  edges?: Edges;
  generation?: number;
  /** Once the reader has changed the board, those that follow or are timed would be false, and are left out. */
  edited?: boolean;
  /** For the sentences that describe them. */
  id?: string;
}

/** Laid over a picture as HTML, so that words and lines keep their size however small the cells are. */
export default function Annotations(props: AnnotationsProps): JSX.Element {
  const { view, edges = PLANE, generation = 0, edited, id } = props;
  const valid = props.annotations.filter(({ from, until, velocity }) => !(edited && (from || until || velocity)));
  return (
    <div className="annotations" data-annotations={id && JSON.stringify(valid)} aria-hidden>
      {valid.map((each) => {
        const { box, from = 0, until = Infinity, velocity = { x: 0, y: 0 } } = each;
        if (generation < from || generation >= until) return null;
        const age = generation - from;
        const [across, down] = [box.width / 2, box.height / 2];
        const middle = wrap({ x: box.x + across + velocity.x * age, y: box.y + down + velocity.y * age }, edges);
        return <Mark key={JSON.stringify(each)} annotation={each} middle={middle} view={view} />;
      })}
      {id && (
        <p id={id} hidden>
          {describeAnnotations(valid)}
        </p>
      )}
    </div>
  );
}

function Mark({ annotation, middle, view }: { annotation: Annotation; middle: Cell; view: Box }): JSX.Element | null {
  const { kind, box, to = box, text, tint = 'accent' } = annotation;
  // In hundredths of the view.
  const [x, y] = [((middle.x - view.x) / view.width) * 100, ((middle.y - view.y) / view.height) * 100];
  const [across, down] = [(box.width / view.width) * 50, (box.height / view.height) * 50];
  const isInSight = Math.abs(x - 50) < 50 + across && Math.abs(y - 50) < 50 + down;
  const [dx, dy] = [to.x - box.x, to.y - box.y];
  const side = sideOf(annotation, view);
  const lengths = { x, y, across, down, length: (Math.hypot(dx, dy) / view.width) * 100, turn: Math.atan2(dy, dx) };
  // Rounded, since a browser's last digits can differ from the build's.
  const style = Object.fromEntries(Object.entries(lengths).map(([name, value]) => [`--${name}`, value.toFixed(3)]));
  if (!isInSight && kind !== 'arrow') return null;
  return (
    <div className={`annotation-${kind}`} data-tint={tint} data-side={side} style={style as CSSProperties}>
      {text && isInSight && <span>{text}</span>}
    </div>
  );
}
