import { cellOf, keyOf, type Packed, packedWithout } from '../list/packed.ts';
import { Groups } from './groups.ts';

/** What clustering costs for each cell, in cell-generations. */
export const CLUSTER_COST = 10;

const ROW = keyOf(0, 1);

/**
 * Rules the plane into squares of side `grain`, and groups cells whose squares are within `reach` of each other.
 * At a grain of 1 and a reach of 2, cells in different clusters have no neighbour in common.
 */
export function clustersOf(cells: Packed, grain: number, reach = 2): Packed[] {
  const squareOf = (key: number): number => {
    const { x, y } = cellOf(key);
    return keyOf(Math.floor(x / grain), Math.floor(y / grain));
  };
  const squares = grain === 1 ? cells : new Float64Array(new Set(cells.map(squareOf))).sort();
  const groups = new Groups();
  for (let rowsUp = 0; rowsUp <= reach; rowsUp++) {
    for (let index = 0, first = 0; index < squares.length; index++) {
      const above = (squares[index] as number) - rowsUp * ROW;
      while ((squares[first] as number) < above - reach) first++;
      for (let other = first; other < index && (squares[other] as number) <= above + reach; other++) {
        groups.join(other, index);
      }
    }
  }
  const indexes = grain === 1 ? null : new Map(Array.from(squares, (square, index) => [square, index]));
  return groups
    .collect(cells, (key, index) => indexes?.get(squareOf(key)) ?? index)
    .map((keys) => new Float64Array(keys));
}

/** The clusters whose first cell is among some cells. */
export function startingIn(clusters: readonly Packed[], cells: Packed): Packed[] {
  const outside = new Set(packedWithout(new Float64Array(clusters.map((cluster) => cluster[0] as number)), cells));
  return clusters.filter((cluster) => !outside.has(cluster[0] as number));
}
