import { Eraser, FlipHorizontal2, RotateCw, StepForward, Undo2 } from 'lucide-react';
import type { JSX } from 'react';
import { takes } from '../../../../src/exercises/kinds/index.ts';
import { type Cell, contains } from '../../../../src/life/cell.ts';
import { step } from '../../../../src/life/step.ts';
import { placeOf } from '../../../../src/words/board.ts';
import { describeIdentity } from '../../../../src/words/identity.ts';
import { capitalised, countOf } from '../../../../src/words/numbers.ts';
import { CellEntry } from '../../../exercise/editors/cell-entry.tsx';
import { RoomyBoard } from '../../../exercise/editors/roomy-board.tsx';
import { useIdentity } from '../../../simulator/analysis/use-identity.ts';
import { Marks } from '../../../simulator/board/marks.tsx';
import { Button } from '../../../ui/button.tsx';
import { Choice } from '../../../ui/choice.tsx';
import { useAnnounce } from '../../../ui/demo-frame.tsx';
import { BoardSettings } from './board-settings.tsx';
import { type FormProps, kindFormOf } from './form.ts';
import { PatternSource } from './pattern-source.tsx';
import { type Tool, useSketch } from './use-sketch.ts';
import { boardOf } from './write-exercise.ts';

const TOOLS: Record<Tool, { label: string; help: string }> = {
  draw: { label: 'Draw', help: 'Tap or drag to turn cells on and off.' },
  stamp: { label: 'Move the stamp', help: 'Tap where the stamp should go, or choose Draw to change cells.' },
  region: { label: 'Mark the region', help: 'Tap two opposite corners of the part that students may change.' },
};

/** Where the instructor draws what the student is given. */
export function BoardDesigner({ form, onChange }: FormProps): JSX.Element {
  const announce = useAnnounce();
  const sketch = useSketch({ form, onChange });
  const board = boardOf(form);
  const { cells, view, world } = board;
  const { tool, stamped, corner } = sketch;
  const { secretRule, onStep } = kindFormOf(form).board ?? {};
  const region = takes(form, 'region') ? form.region : undefined;
  const offBoard = cells.filter((cell) => !contains(view, cell)).length;
  const identity = useIdentity(cells.length > 0 && offBoard === 0 && !secretRule ? cells : null, world);
  const tools = (['draw', stamped && 'stamp', takes(form, 'region') && 'region'] as const).flatMap((value) =>
    value ? [{ value, label: TOOLS[value].label }] : [],
  );

  const tap = (cell: Cell): void => announce(`${capitalised(placeOf(cell))}: ${sketch.tap(cell)}.`);
  const stepOn = (): void => sketch.edit({ cells: step(cells, world), ...onStep?.(cells) });

  return (
    <div className="maker-designer">
      <div className="stack">
        {tools.length > 1 && <Choice legend="Tool" quiet options={tools} value={tool} onChange={sketch.setTool} />}
        <p className="field-label">{TOOLS[tool].help}</p>
        <RoomyBoard
          scene={board}
          label={`The exercise’s board, ${view.width} columns by ${view.height} rows`}
          status={countOf(cells.length, 'cell')}
          onPaint={tool === 'draw' ? sketch.paint : undefined}
          onPick={tap}
          under={region && <rect className="region" {...region} />}
        >
          {tool === 'stamp' && stamped && <Marks className="accent" cells={stamped} />}
          {corner && <Marks className="region" shape="tile" cells={[corner]} />}
        </RoomyBoard>
        {tool === 'stamp' && (
          <div className="button-group">
            <Button icon={RotateCw} onClick={() => sketch.turnStamp('turn-90')}>
              Turn the stamp
            </Button>
            <Button icon={FlipHorizontal2} onClick={() => sketch.turnStamp('flip-x')}>
              Mirror it
            </Button>
          </div>
        )}
        <CellEntry view={view} onPick={tap} />
      </div>
      <div className="stack">
        <div className="button-group">
          <Button icon={Undo2} unavailable={!sketch.canUndo} onClick={sketch.undo}>
            Undo
          </Button>
          <Button icon={Eraser} unavailable={cells.length === 0} onClick={() => sketch.edit({ cells: [] })}>
            Clear
          </Button>
          <Button icon={StepForward} unavailable={cells.length === 0 || offBoard > 0} onClick={stepOn}>
            Step
          </Button>
        </div>
        <PatternSource rule={world.rule} onPattern={sketch.stamp} />
        <BoardSettings form={form} onChange={onChange} />
        {offBoard > 0 && (
          <div className="warning stack">
            <p>{countOf(offBoard, 'live cell is', 'live cells are')} off the board.</p>
            <Button onClick={() => sketch.edit({ cells: cells.filter((cell) => contains(view, cell)) })}>
              Trim to the board
            </Button>
          </div>
        )}
        {identity && <p className="maker-identity">{describeIdentity(identity)}</p>}
      </div>
    </div>
  );
}
