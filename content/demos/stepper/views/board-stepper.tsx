import { type Board, blankLike } from 'gliderbook/algorithms';
import {
  type Cell,
  cellsIn,
  contains,
  formatNumber,
  grow,
  isAlive,
  Key,
  type KeyEntry,
  Marks,
  Picture,
} from 'gliderbook/kit';
import type { CSSProperties, JSX } from 'react';
import { BOARD, cellsHolding } from '../inputs.ts';
import { BOARD_PROGRAMS } from '../programs/boards.ts';
import { boxOf, type Scan, trueNext, worldOf, wrongCells } from '../programs/scanning.ts';
import { type Moment, Stepper } from '../stepper.tsx';
import type { Step } from '../trace.ts';
import { Indices, InputBoard, withIndices } from './input-board.tsx';
import { NumberLayer } from './number-layer.tsx';

type Name = keyof typeof BOARD_PROGRAMS;

const THIS_CELL: KeyEntry = { marks: [['chosen', 'tile']], text: 'this cell' };
const KEYS: Record<Name, KeyEntry[]> = {
  'count-live': [THIS_CELL, { marks: [['stepper-looking', 'tile']], text: 'square r, c' }],
  'next-as-you-scan': [THIS_CELL, { marks: [['stepper-wrong', 'tile']], text: 'wrong' }],
  'next-by-copy': [THIS_CELL, { marks: [['spotlight', 'tile']], text: 'neighbours' }],
  'next-by-marks': [
    THIS_CELL,
    { marks: [['dying', 'square']], text: 'dying' },
    { marks: [['born', 'ring']], text: 'being born' },
  ],
  'next-by-bits': [THIS_CELL, { marks: [['live', 'square']], text: 'right bit is 1' }],
};

/** The stepper for the algorithms that take a board of 0s and 1s. */
export function BoardStepper({ algorithm, input }: { algorithm: Name; input: Board }): JSX.Element {
  return (
    <Stepper program={BOARD_PROGRAMS[algorithm]} label="Board" notation={BOARD} input={input} layout="beside">
      {(moment) => <Boards algorithm={algorithm} {...moment} />}
    </Stepper>
  );
}

function Boards({ algorithm, step, input, setInput }: Moment<Board, Scan> & { algorithm: Name }): JSX.Element {
  const { board, next, row, col, r, c, count } = step.variables;
  const [box, world] = [boxOf(input), worldOf(input)];
  const [counting, faulty] = [algorithm === 'count-live', algorithm === 'next-as-you-scan'];
  // Counting looks beyond the edge, so its view has a margin.
  const numbered = counting ? grow(box, 1) : box;
  const view = withIndices(numbered);

  const here: Cell[] = contains(box, { x: col, y: row }) ? [{ x: col, y: row }] : [];
  const around = here.flatMap((cell) => cellsIn(grow({ ...cell, width: 1, height: 1 }, 1)));
  const looking = c <= col + 1 ? [{ x: c, y: r }] : [];
  const wrong = faulty ? wrongCells(step.variables, input).filter((cell) => isWritten(cell, step)) : [];

  const inBits = algorithm === 'next-by-bits';
  const [live, write] = inBits ? [[1, 3], (value: number) => value.toString(2).padStart(2, '0')] : [[1], formatNumber];
  const truth = trueNext(input);
  const second = faulty
    ? { title: 'should be', board: input.map((cells, y) => cells.map((_, x) => Number(isAlive(truth, { x, y })))) }
    : algorithm === 'next-by-copy' && { title: 'next', board: next ?? blankLike(input), waiting: !next };

  return (
    <>
      <div className="stepper-boards" style={{ '--columns': view.width, '--rows': view.height } as CSSProperties}>
        <div>
          <p className="stepper-title">board</p>
          <InputBoard
            {...{ input, setInput, world, view }}
            label="The board"
            cells={cellsHolding(board, ...live)}
            describeCell={({ x, y }) => (contains(box, { x, y }) ? `holds ${write(board[y]?.[x] ?? 0)}` : 'outside')}
            under={
              count !== undefined && (
                <Marks className="spotlight" shape="tile" cells={around.filter((cell) => contains(numbered, cell))} />
              )
            }
          >
            <Indices box={numbered} x={col} y={row} />
            <NumberLayer board={board} live={live} write={write} />
            <Marks className="stepper-wrong" shape="tile" cells={wrong} />
            <Marks className="chosen" shape="tile" cells={here} />
            <Marks className="stepper-looking" shape="tile" cells={looking} />
          </InputBoard>
        </div>
        {second && (
          <div data-waiting={second.waiting || undefined}>
            <p className="stepper-title">{second.title}</p>
            <Picture
              cells={cellsHolding(second.board, 1)}
              view={view}
              edges={world.edges}
              label={`${second.title}: ${second.waiting ? 'not made yet' : BOARD.write(second.board)}`}
            >
              <Indices box={box} x={col} y={row} />
              {!second.waiting && <NumberLayer board={second.board} live={live} />}
              <Marks className="chosen" shape="tile" cells={here} />
            </Picture>
          </div>
        )}
      </div>
      <Key entries={KEYS[algorithm]} />
    </>
  );
}

/** Whether a scan that writes each cell in its turn has dealt with this one. */
function isWritten({ x, y }: Cell, { kind, code, variables: { row, col } }: Step<Scan>): boolean {
  const justWritten = x === col && code.startsWith('board[');
  return kind === 'end' || y < row || (y === row && (x < col || justWritten));
}
