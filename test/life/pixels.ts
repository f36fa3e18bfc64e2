import { contains } from '../../src/life/cell.ts';

/** A viewport filled the plain way, cell by cell. */
export function pixelsOf(cells, { x, y, width, height, cellsPerPixel }) {
  const pixels = new Uint8Array(width * height);
  const view = { x, y, width: width * cellsPerPixel, height: height * cellsPerPixel };
  for (const cell of cells.filter((cell) => contains(view, cell))) {
    pixels[Math.floor((cell.y - y) / cellsPerPixel) * width + Math.floor((cell.x - x) / cellsPerPixel)] = 1;
  }
  return pixels;
}
