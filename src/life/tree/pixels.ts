import type { Box } from '../cell.ts';

/** A window of `width` by `height` pixels, whose top left pixel starts at the cell x, y. */
export interface Viewport extends Box {
  /** The side of the square of cells that one pixel stands for. */
  readonly cellsPerPixel: number;
}

/** One byte for each pixel of a viewport, row by row: 1 where any of its cells is live. */
export class Pixels {
  readonly bytes: Uint8Array;
  readonly viewport: Viewport;

  constructor(viewport: Viewport) {
    this.viewport = viewport;
    this.bytes = new Uint8Array(viewport.width * viewport.height);
  }

  /** Whether any of a square of cells is in view. */
  shows(x: number, y: number, side: number): boolean {
    const { x: left, y: top, width, height, cellsPerPixel } = this.viewport;
    return x + side > left && y + side > top && x < left + width * cellsPerPixel && y < top + height * cellsPerPixel;
  }

  /** Lights the pixel that a square with live cells lies within, or says that it lies across several. */
  lightSquare(x: number, y: number, side: number): boolean {
    const { x: left, y: top, width, cellsPerPixel } = this.viewport;
    const [column, row] = [Math.floor((x - left) / cellsPerPixel), Math.floor((y - top) / cellsPerPixel)];
    const isWithin = x - left + side <= (column + 1) * cellsPerPixel && y - top + side <= (row + 1) * cellsPerPixel;
    // Far out, a square too small to tell its two sides apart is as good as within.
    if (!isWithin && x + side > x && y + side > y) return false;
    this.bytes[row * width + column] = 1;
    return true;
  }

  /** Up to 32 cells of one row. Bit 0 is the cell at x. */
  lightBits(x: number, y: number, bits: number): void {
    const { x: left, y: top, width, height, cellsPerPixel } = this.viewport;
    const row = Math.floor((y - top) / cellsPerPixel);
    if (row < 0 || row >= height) return;
    for (let rest = bits; rest; rest &= rest - 1) {
      const column = Math.floor((x - left + 31 - Math.clz32(rest & -rest)) / cellsPerPixel);
      if (column >= 0 && column < width) this.bytes[row * width + column] = 1;
    }
  }
}
