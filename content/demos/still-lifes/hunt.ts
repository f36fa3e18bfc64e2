import {
  atOrigin,
  countOf,
  isOneObject,
  LIFE_ON_PLANE,
  listOf,
  ORIENTATIONS,
  type Orientation,
  orient,
  type Pattern,
  samePattern,
  spelledOut,
  step,
  without,
} from 'gliderbook/kit';

/** One of the still lifes to be found. Together they are all the strict ones of their size. */
export interface Quarry {
  readonly name: string;
  readonly cells: Pattern;
  /** The first and gentlest hint. */
  readonly clue: string;
}

/** What has been found, by name, just as and where it was first drawn. */
export type Finds = Readonly<Record<string, Pattern>>;

export type Finding =
  | { readonly kind: 'empty' }
  | { readonly kind: 'unstable'; readonly deaths: number; readonly births: number }
  | { readonly kind: 'not-strict' }
  | { readonly kind: 'wrong-size'; readonly population: number }
  | { readonly kind: 'found'; readonly name: string }
  | { readonly kind: 'repeat'; readonly name: string; readonly orientation: Orientation };

/** What the reader's drawing amounts to. */
export function examine(cells: Pattern, quarries: readonly Quarry[], finds: Finds): Finding {
  if (cells.length === 0) return { kind: 'empty' };
  const next = step(cells);
  if (!samePattern(next, cells)) {
    return { kind: 'unstable', deaths: without(cells, next).length, births: without(next, cells).length };
  }
  if (!isOneObject(cells, 1, LIFE_ON_PLANE)) return { kind: 'not-strict' };
  const quarry = quarries.find((each) => orientationBetween(each.cells, cells));
  if (!quarry) return { kind: 'wrong-size', population: cells.length };
  const { name } = quarry;
  const first = finds[name];
  const orientation = first && !samePattern(first, cells) && orientationBetween(first, cells);
  return orientation ? { kind: 'repeat', name, orientation } : { kind: 'found', name };
}

/** A turn is preferred to a reflection where either would do. */
function orientationBetween(from: Pattern, to: Pattern): Orientation | undefined {
  return ORIENTATIONS.find((orientation) => samePattern(orient(from, orientation), atOrigin(to)));
}

/** `size` is the population wanted, and `left` the number of still lifes not yet found. */
export function describeFinding(finding: Finding, size: number, left: number): string {
  switch (finding.kind) {
    case 'empty':
      return `Draw ${spelledOut(size)} live cells that will stay as they are.`;
    case 'unstable': {
      const changes = [
        ...(finding.deaths > 0 ? [`${countOf(finding.deaths, 'cell')} will die`] : []),
        ...(finding.births > 0 ? [`${countOf(finding.births, 'cell')} will be born`] : []),
      ];
      return `Not yet still: ${listOf(changes)}.`;
    }
    case 'not-strict':
      return 'This is still, but not strict: it splits into parts that would each stand alone.';
    case 'wrong-size':
      return `This is a strict still life, but it has ${spelledOut(finding.population)} cells and you need ${spelledOut(size)}.`;
    case 'found':
      return `You have found the ${finding.name}. ${left > 0 ? `That leaves ${spelledOut(left)}.` : 'That is all of them: there are no others.'}`;
    case 'repeat':
      return `This is the ${finding.name} again, ${describeOrientation(finding.orientation)}. It counts only once.`;
  }
}

function describeOrientation(orientation: Orientation): string {
  if (orientation === 'none') return 'in another place';
  if (orientation.startsWith('flip')) return 'reflected in a mirror';
  return `rotated by a ${orientation === 'turn-180' ? 'half' : 'quarter'} turn`;
}
