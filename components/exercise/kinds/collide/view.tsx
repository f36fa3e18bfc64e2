import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp, RotateCw, Trash2 } from 'lucide-react';
import { type JSX, useState } from 'react';
import { GLIDER_PERIOD, type Glider, glidersIn } from '../../../../src/exercises/kinds/collide/gliders.ts';
import type { Task } from '../../../../src/exercises/task.ts';
import { type Box, type Cell, contains } from '../../../../src/life/cell.ts';
import { parsePicture } from '../../../../src/life/formats/picture.ts';
import { boundsOf, type Pattern, samePattern, translate, union, without } from '../../../../src/life/pattern.ts';
import { after } from '../../../../src/life/step.ts';
import { orient } from '../../../../src/life/symmetry.ts';
import { placeOf } from '../../../../src/words/board.ts';
import { countOf } from '../../../../src/words/numbers.ts';
import { describeHeading } from '../../../../src/words/objects.ts';
import { Marks } from '../../../simulator/board/marks.tsx';
import { BoardAsText } from '../../../simulator/controls/help.tsx';
import { middleOf } from '../../../simulator/model/camera.ts';
import { Button } from '../../../ui/button.tsx';
import { Feedback } from '../../../ui/feedback.tsx';
import { CellEntry } from '../../editors/cell-entry.tsx';
import { DrawingEditor } from '../../editors/drawing-editor.tsx';
import type { EditorProps } from '../../editors/editor-props.ts';
import { RoomyBoard } from '../../editors/roomy-board.tsx';
import type { Drawing } from '../../editors/use-drawing.ts';

export { showDrawing as showAnswer } from '../../editors/drawing-editor.tsx';

/** It heads down and to the right. */
const GLIDER = parsePicture('.O.\n..O\nOOO');

const NUDGES = [
  { name: 'Move left', icon: ArrowLeft, dx: -1, dy: 0 },
  { name: 'Move up', icon: ArrowUp, dx: 0, dy: -1 },
  { name: 'Move down', icon: ArrowDown, dx: 0, dy: 1 },
  { name: 'Move right', icon: ArrowRight, dx: 1, dy: 0 },
];

const boxOf = ({ cells }: Glider): Box => boundsOf(cells) as Box;

export function Editor(props: EditorProps<'collide'>): JSX.Element {
  return <DrawingEditor {...props}>{(drawing) => <GliderPlacer task={props.task} drawing={drawing} />}</DrawingEditor>;
}

/** Whole gliders to place, move, turn and time. A tap adds one, or chooses one that is there. */
function GliderPlacer({ task, drawing }: { task: Task<'collide'>; drawing: Drawing }): JSX.Element {
  const { cells: given, view, world } = task.board;
  const placed = glidersIn(without(drawing.cells, given));
  const [lastTouched, setLastTouched] = useState<Pattern>([]);
  const [refusal, setRefusal] = useState<string | null>(null);
  const chosen = placed.find(({ cells }) => samePattern(cells, lastTouched)) ?? placed.at(-1);

  const put = (cells: Pattern, insteadOf?: Glider): void => {
    const others = without(drawing.cells, insteadOf?.cells ?? []);
    const touches = cells.some((cell) =>
      others.some(({ x, y }) => Math.abs(x - cell.x) < 2 && Math.abs(y - cell.y) < 2),
    );
    const offBoard = !cells.every((cell) => contains(view, cell));
    setRefusal(
      offBoard ? 'That would take it off the board.' : touches ? 'There it would touch something else.' : null,
    );
    if (offBoard || touches) return;
    setLastTouched(cells);
    drawing.change(() => union(others, cells));
  };

  const pick = (cell: Cell): void => {
    const there = placed.find((glider) => contains(boxOf(glider), cell));
    if (there) {
      setLastTouched(there.cells);
      setRefusal(null);
    } else if (chosen && placed.length >= task.gliders) put(centredOn(cell, chosen.cells), chosen);
    else put(centredOn(cell, headingInwards(cell, view)));
  };

  const alter = (change: (glider: Glider) => Pattern) => (): void => chosen && put(change(chosen), chosen);
  const unavailable = !chosen;

  return (
    <div className="stack">
      <RoomyBoard
        scene={task.board}
        cells={drawing.cells}
        label={`Your gliders, on ${view.width} columns by ${view.height} rows. Space places or chooses one`}
        status={`${placed.length} of ${countOf(task.gliders, 'glider')} placed`}
        onPick={pick}
        under={
          <path
            className="heading"
            d={glidersIn(drawing.cells)
              .map((glider) => pathAhead(glider, view))
              .join('')}
          />
        }
      >
        {chosen && <Marks className="accent" cells={chosen.cells} />}
        {chosen && <rect className="chosen" {...boxOf(chosen)} />}
      </RoomyBoard>
      <div className="control-row">
        <div className="button-group">
          {NUDGES.map(({ name, icon, dx, dy }) => (
            <Button
              key={name}
              icon={icon}
              iconOnly="always"
              unavailable={unavailable}
              onClick={alter(({ cells }) => translate(cells, dx, dy))}
            >
              {name}
            </Button>
          ))}
          <Button
            icon={RotateCw}
            unavailable={unavailable}
            onClick={alter((glider) => centredOn(centreOf(glider), orient(glider.cells, 'turn-90')))}
          >
            Turn
          </Button>
        </div>
        <div className="button-group">
          <Button
            unavailable={unavailable}
            onClick={alter(({ cells, dx, dy }) => translate(after(cells, GLIDER_PERIOD - 1), -dx, -dy))}
          >
            One step back
          </Button>
          <Button unavailable={unavailable} onClick={alter(({ cells }) => after(cells, 1))}>
            One step on
          </Button>
          <Button
            icon={Trash2}
            iconOnly="when-narrow"
            unavailable={unavailable}
            onClick={() => drawing.change((cells) => without(cells, chosen?.cells ?? []))}
          >
            Remove
          </Button>
        </div>
      </div>
      <Feedback>
        {refusal ??
          (chosen
            ? `The chosen glider is at ${placeOf(centreOf(chosen))}, heading ${describeHeading(chosen.dx, chosen.dy)}.`
            : 'Tap the board to place a glider. Then move it, turn it or change its timing.')}
      </Feedback>
      <div className="other-ways">
        <BoardAsText boards={[{ cells: drawing.cells, world }]} summary="Your board in words" />
        <CellEntry view={view} onPick={pick} />
      </div>
    </div>
  );
}

/** A glider fits a box of three by three in every phase. */
function centreOf(glider: Glider): Cell {
  const { x, y } = boxOf(glider);
  return { x: x + 1, y: y + 1 };
}

function centredOn({ x, y }: Cell, glider: Pattern): Pattern {
  return translate(orient(glider, 'none'), x - 1, y - 1);
}

function headingInwards({ x, y }: Cell, view: Box): Pattern {
  const middle = middleOf(view);
  return orient(orient(GLIDER, x < middle.x ? 'none' : 'flip-x'), y < middle.y ? 'none' : 'flip-y');
}

function pathAhead(glider: Glider, { width, height }: Box): string {
  const [{ x, y }, length] = [middleOf(boxOf(glider)), Math.max(width, height)];
  return `M${x} ${y}l${glider.dx * length} ${glider.dy * length}`;
}
