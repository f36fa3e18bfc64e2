import { ticksTo } from './ticks.ts';

/** `margin` is the length of an error bar on each side. */
export type Point = readonly [x: number, y: number, margin?: number];

export interface Series {
  name: string;
  /** One value for each generation, from 0. Give this or `points`. */
  values?: readonly number[];
  points?: readonly Point[];
  /** Default: a line. */
  style?: 'line' | 'points' | 'both';
}

export function pointsOf({ values = [], points }: Series): readonly Point[] {
  return points ?? values.map((y, x) => [x, y]);
}

/** A dozen or so points of each list, at the same round places in all, and the last. */
export function samplesOf(lists: readonly (readonly Point[])[]): Point[][] {
  const places = ticksTo(Math.max(...lists.map(({ length }) => length - 1)), 12);
  return lists.map((points) => points.filter((_, place) => places.includes(place) || place === points.length - 1));
}

type Row = [x: number, points: (Point | undefined)[]];

/** Rows in order of x, with a column for each list. An x has as many rows as it takes to hold all its points. */
export function rowsOf(lists: readonly (readonly Point[])[]): Row[] {
  const byX = new Map<number, Point[][]>();
  lists.forEach((points, column) => {
    for (const point of points) {
      const columns = byX.get(point[0]) ?? lists.map(() => []);
      byX.set(point[0], columns);
      columns[column]?.push(point);
    }
  });
  return [...byX]
    .sort(([a], [b]) => a - b)
    .flatMap(([x, columns]) =>
      Array.from(
        { length: Math.max(...columns.map(({ length }) => length)) },
        (_, row): Row => [x, columns.map((points) => points[row])],
      ),
    );
}
