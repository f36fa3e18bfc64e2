import { boundsOf, type Pattern, Thumbnail } from 'gliderbook/kit';
import type { JSX } from 'react';

const SIDE = 6;

/** The heading of a row of a census: an object's picture and name. */
export function KindHeading({ name, cells }: { name: string; cells: Pattern }): JSX.Element {
  const { width = 0, height = 0 } = boundsOf(cells) ?? {};
  return (
    <th scope="row">
      <span className="soups-kind">
        <Thumbnail cells={cells} side={Math.max(SIDE, width, height)} />
        <span>{name}</span>
      </span>
    </th>
  );
}
