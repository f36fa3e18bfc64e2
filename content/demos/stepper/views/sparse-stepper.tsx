import { type Board, type CellKey, cellOf } from 'gliderbook/algorithms';
import { CellLabels, grow, Key, LIFE_ON_PLANE, Marks } from 'gliderbook/kit';
import type { CSSProperties, JSX } from 'react';
import { SMALL_BOARD } from '../inputs.ts';
import { boxOf } from '../programs/scanning.ts';
import { SPARSE_STEP, type Sparse } from '../programs/sparse.ts';
import { type Moment, Stepper } from '../stepper.tsx';
import { Indices, InputBoard, withIndices } from './input-board.tsx';

/** The stepper for the sparse step: a set of live cells, and a map of counts. */
export function SparseStepper({ input }: { input: Board }): JSX.Element {
  return (
    <Stepper
      program={SPARSE_STEP}
      label="Board"
      notation={SMALL_BOARD}
      input={input}
      layout="beside"
      beneath={(moment) => <Collections {...moment} />}
    >
      {(moment) => <CountedBoard {...moment} />}
    </Stepper>
  );
}

function CountedBoard({ step, input, setInput }: Moment<Board, Sparse>): JSX.Element {
  const { live, counts = new Map<CellKey, number>(), next = new Set<CellKey>(), cell, other } = step.variables;
  const box = boxOf(input);
  const view = withIndices(grow(box, 1));
  const [here, looking] = [cell ? [cellOf(cell)] : [], other ? [cellOf(other)] : []];
  const labels = [...counts].map(([key, text]) => ({
    cell: cellOf(key),
    text,
    className: next.has(key) ? 'on-accent' : live.has(key) ? 'on-live' : undefined,
  }));
  return (
    <>
      <div className="stepper-boards" style={{ '--columns': view.width, '--rows': view.height } as CSSProperties}>
        <div>
          <InputBoard
            {...{ input, setInput, view }}
            world={LIFE_ON_PLANE}
            label="The live cells, with their counts"
            under={<rect className="stepper-editable" {...box} />}
          >
            <Indices box={grow(box, 1)} {...(looking[0] ?? here[0])} />
            <Marks className="accent" shape="diamond" cells={[...next].map(cellOf)} />
            <CellLabels labels={labels} />
            <Marks className="chosen" shape="tile" cells={here} />
            <Marks className="stepper-looking" shape="tile" cells={looking} />
          </InputBoard>
        </div>
      </div>
      <Key
        entries={[
          { marks: [['chosen', 'tile']], text: 'cell' },
          { marks: [['stepper-looking', 'tile']], text: 'other' },
          { marks: [['accent', 'diamond']], text: 'in next' },
        ]}
      />
    </>
  );
}

function Collections({ step, last }: Moment<Board, Sparse>): JSX.Element {
  const { live, counts = new Map<CellKey, number>(), next = new Set<CellKey>(), cell, other } = step.variables;
  return (
    <dl className="stepper-collections">
      <Collection name="live" now={live} all={live} picked={cell} />
      <Collection name="counts" now={counts} all={last.variables.counts} picked={other ?? cell} />
      <Collection name="next" now={next} all={last.variables.next} picked={cell} />
    </dl>
  );
}

type Keyed = Set<CellKey> | Map<CellKey, number>;

/** A set or a map, entry by entry. Room is held for `all` that it will come to hold. */
function Collection(props: { name: string; now: Keyed; all?: Keyed; picked: CellKey }): JSX.Element {
  const { name, now, all = now, picked } = props;
  return (
    <div data-name={name}>
      <dt>{name}</dt>
      <dd>
        {[...all.keys()].map((key) => (
          <span key={key} data-to-come={!now.has(key) || undefined} data-picked={key === picked || undefined}>
            {key}
            {now instanceof Map && <b>→{now.get(key) ?? 0}</b>}
          </span>
        ))}
      </dd>
    </div>
  );
}
