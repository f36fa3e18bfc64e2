import type { Board } from 'gliderbook/algorithms';
import { CellLabels, Key, Marks } from 'gliderbook/kit';
import type { JSX } from 'react';
import { SMALL_BOARD } from '../inputs.ts';
import { type Cull, DROP_DEAD, judged } from '../programs/drop-dead.ts';
import { boxOf, worldOf } from '../programs/scanning.ts';
import { type Moment, Stepper } from '../stepper.tsx';
import { ArrayRow } from './array-row.tsx';
import { InputBoard } from './input-board.tsx';

/** The stepper for dropping the dead from the list of a board's cells. */
export function ListStepper({ input }: { input: Board }): JSX.Element {
  return (
    <Stepper program={DROP_DEAD} label="Board" notation={SMALL_BOARD} input={input} layout="above">
      {(moment) => <BoardAndList {...moment} />}
    </Stepper>
  );
}

function BoardAndList({ step, input, setInput }: Moment<Board, Cull>): JSX.Element {
  const { cells, slow, fast } = step.variables;
  const given = judged(input);
  return (
    <div className="stepper-list">
      <div>
        <InputBoard {...{ input, setInput }} world={worldOf(input)} view={boxOf(input)} label="The board">
          <Marks className="dying" cells={given.filter(({ alive }) => !alive)} />
          <CellLabels
            labels={given.map((cell) => ({ cell, text: cell.letter, className: cell.alive ? 'on-live' : undefined }))}
          />
        </InputBoard>
        <Key entries={[{ marks: [['dying', 'square']], text: 'just died' }]} />
      </div>
      <ArrayRow
        name="cells"
        entries={cells.map(({ letter, alive }) => ({ text: alive ? letter : `${letter}†`, hollow: !alive }))}
        length={given.length}
        pointers={[
          ['slow', slow],
          ['fast', fast],
        ]}
        settled={slow}
        written={step.code.startsWith('cells[slow]') ? [slow] : []}
      />
    </div>
  );
}
