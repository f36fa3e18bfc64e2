import { cellsOfSquare, type Square } from 'gliderbook/algorithms';
import { grow, Picture } from 'gliderbook/kit';
import type { JSX, ReactNode } from 'react';

/** One square of a quadtree, with a margin of so many cells. */
export function SquarePicture(props: { square: Square; margin?: number; under?: ReactNode }): JSX.Element {
  const { square, margin = 0, under } = props;
  const view = grow({ x: 0, y: 0, width: square.side, height: square.side }, margin);
  return <Picture cells={cellsOfSquare(square)} view={view} under={under} />;
}
