import type { PatternToWrite } from '../pattern-file.ts';
import { type CellRun, formatRun } from '../rle.ts';
import { formatWorld } from '../rle-world.ts';
import { forEachRun, listableBounds } from './runs.ts';
import { oneLine, TextFile } from './text-file.ts';

const LINE_LENGTH = 70;

export function writeRle({ cells, world, name, generation }: PatternToWrite): Uint8Array {
  const bounds = listableBounds(cells, 'RLE');
  const file = new TextFile();
  const isPlaced = bounds.x !== 0n || bounds.y !== 0n || (bounds.width > 0n && world.edges.kind !== 'plane');
  // Golly looks for this line only at the very top.
  if (isPlaced || generation)
    file.write(`#CXRLE Pos=${bounds.x},${bounds.y}${generation ? ` Gen=${generation}` : ''}\n`);
  if (name) file.write(`#N ${oneLine(name)}\n`);
  file.write(`x = ${bounds.width}, y = ${bounds.height}, rule = ${formatWorld(world)}\n`);

  let [line, penX, penY] = ['', 0, 0];
  const put = (text: string): void => {
    if (line.length + text.length > LINE_LENGTH) {
      file.write(`${line}\n`);
      line = '';
    }
    line += text;
  };
  const putRun = (count: number, tag: CellRun['tag']): void => {
    if (count > 0) put(formatRun({ count, tag }));
  };
  forEachRun(cells, bounds, (x, y, length) => {
    putRun(y - penY, '$');
    putRun(y === penY ? x - penX : x, 'b');
    putRun(length, 'o');
    penX = x + length;
    penY = y;
  });
  put('!');
  file.write(`${line}\n`);
  return file.finish();
}
