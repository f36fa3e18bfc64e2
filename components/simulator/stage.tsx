import { type JSX, type ReactNode, useState } from 'react';
import { type Cell, contains } from '../../src/life/cell.ts';
import { type Explanation, explain } from '../../src/life/explain.ts';
import { withCells } from '../../src/life/pattern.ts';
import { describePopulation } from '../../src/words/board.ts';
import { describeFate } from '../../src/words/fate.ts';
import { countOf } from '../../src/words/numbers.ts';
import { useAnnounce } from '../ui/demo-frame.tsx';
import { useNamedObjects } from './analysis/naming.ts';
import { Board, type BoardProps } from './board/board.tsx';
import { type Tool, useSimulator } from './context.ts';
import { type Layer, LayersOver, LayersUnder, Legend } from './layers/layers.tsx';
import { ObjectLabels, ObjectOutlines } from './layers/objects.tsx';
import { heldStill, panned, viewThrough, zoomed } from './model/camera.ts';
import { generationOn } from './model/simulation.ts';
import { Readout } from './readout.tsx';
import { Neighbourhood, WhyPanel } from './why.tsx';

interface StageProps
  extends Pick<BoardProps, 'onStrokeEnd' | 'onPick' | 'bare' | 'under' | 'overlay' | 'describeCell' | 'annotations'> {
  /** Which of the simulation's boards to show. Default: the first. */
  board?: number;
  /** A heading above the board, and its name for a screen reader. */
  title?: string;
  /** For `age` and `trail`, give the simulation `memory: memoryFor(layers)`. */
  layers?: readonly Layer[];
  /** Turns drawing off. A tap then goes to `onPick`, if there is one. */
  locked?: boolean;
  /** More SVG layers, in cell units. */
  children?: ReactNode;
}

/** One board of the running simulation, with its layers, the tool in hand and a line of figures beneath. */
export function Stage({ board: index = 0, title, layers = [], locked, ...props }: StageProps): JSX.Element {
  const { simulation, moment, tool, camera, setCamera } = useSimulator();
  const announce = useAnnounce();
  const board = moment.boards[index] ?? moment.boards[0];
  const { scene, world, cells, past } = board;
  const view = viewThrough(camera, scene.view, [cells, ...past]);
  const generation = generationOn(board, moment);
  const objects = useNamedObjects(layers.includes('objects') ? cells : null, world);
  // The W key asks under any tool. The answer stays until the tool changes or the reader draws.
  const [asked, setAsked] = useState<{ cell: Cell; tool: Tool } | null>(null);
  const [why] = asked?.tool === tool ? explain(cells, [asked.cell], world) : [];
  const unseen = cells.filter(({ x, y }) => !contains(view, { x: x + 0.5, y: y + 0.5 })).length;

  const ask = (cell: Cell): void => {
    setAsked({ cell, tool });
    announce(`This cell ${describeFate(explain(cells, [cell], world)[0] as Explanation, world.rule)}.`);
  };
  // Two strokes can land between renders, so this reads the simulation and not the rendered cells.
  const paint = (touched: readonly Cell[], alive: boolean): void => {
    setAsked(null);
    const before = simulation.moment.boards[index] ?? board;
    const after = withCells(before.cells, touched, alive);
    simulation.edit(after, index);
    setCamera((now) => heldStill(now, scene.view, [before.cells, ...before.past], [after]));
  };

  return (
    <div className="stage">
      {title && <p className="stage-title">{title}</p>}
      <Board
        {...props}
        scene={scene}
        cells={cells}
        world={world}
        generation={generation}
        edited={moment.edited}
        bare={props.bare || layers.includes('age')}
        view={view}
        label={`${title ?? 'Board'}, ${scene.view.width} columns by ${scene.view.height} rows`}
        onPaint={tool === 'draw' && !locked ? paint : undefined}
        onPick={tool === 'why' ? ask : tool === 'draw' ? props.onPick : undefined}
        onPan={(dx, dy) => setCamera((now) => panned(now, dx, dy))}
        onZoom={(steps, offset) => setCamera((now) => zoomed(now, steps, scene.view, offset))}
        keys={{
          w: ask,
          s: () => announce(`Generation ${generation}: ${describePopulation(cells, past[0])}.`),
          '.': () => void simulation.step(),
          ',': () => void simulation.step(-1n),
        }}
        under={
          <>
            <LayersUnder layers={layers} board={board} view={view} />
            {objects && <ObjectOutlines objects={objects} />}
            {props.under}
          </>
        }
        overlay={
          <>
            {objects && <ObjectLabels objects={objects} view={view} />}
            {unseen > 0 && <span className="out-of-view">{countOf(unseen, 'cell')} out of view</span>}
            {props.overlay}
          </>
        }
      >
        <LayersOver layers={layers} board={board} view={view} />
        {props.children}
        {why && <Neighbourhood why={why} />}
      </Board>
      <Readout generation={generation} population={cells.length} world={world} />
      <Legend layers={layers} />
      {(why || tool === 'why') && <WhyPanel why={why} rule={world.rule} />}
    </div>
  );
}
