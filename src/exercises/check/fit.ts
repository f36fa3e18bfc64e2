import { contains } from '../../life/cell.ts';
import { Refusal } from '../../life/errors.ts';
import type { Pattern } from '../../life/pattern.ts';
import type { TaskBoard } from '../kinds/frame.ts';

export function refuseUnframed(cells: Pattern, { view }: TaskBoard, what: string): void {
  if (!cells.every((cell) => contains(view, cell)))
    throw new Refusal(`${what} does not fit on the board. Make the board larger.`);
}

export function refuseEmpty({ cells }: TaskBoard): void {
  if (cells.length === 0) throw new Refusal('The board is empty. Give it an "rle".');
}
