import { type DOMAttributes, type RefObject, useRef, useState } from 'react';
import { type Box, type Cell, contains } from '../../../src/life/cell.ts';
import { roundedBox } from '../../../src/life/tree/measure.ts';
import type { BoardSurface } from '../../simulator/board/handlers.ts';
import { usePinch } from '../../simulator/board/use-pinch.ts';
import { pointAt, usePointer } from '../../simulator/board/use-pointer.ts';
import { draw, liftPen, moveSelection, select } from '../model/editing.ts';
import { hover, letGo, moveHeldTo, place } from '../model/holding.ts';
import type { Lab } from '../model/lab.ts';
import { pan, zoom } from '../model/outlook.ts';
import type { LabState } from '../model/state.ts';
import type { Drawing, Moving } from './draw.ts';
import { layersOf, looksLive } from './seen.ts';

/** The pen needs a pixel for each cell, and a place where cells can be told apart. Elsewhere a drag pans. */
export function toolInUse({ tool, held, camera }: LabState): LabState['tool'] | 'place' {
  const canDraw = camera.zoom >= 0 && Math.max(Math.abs(camera.pan.x), Math.abs(camera.pan.y)) < 2 ** 50;
  return held ? 'place' : tool === 'draw' && !canDraw ? 'pan' : tool;
}

interface Tools {
  readonly surface: BoardSurface;
  readonly events: DOMAttributes<HTMLElement>;
  /** It keeps the sight that it was dragged over, until the move has been made. */
  readonly moving: (Moving & Pick<Drawing, 'sight'>) | null;
}

/** Gives the simulator's taps, drags and pinches the meanings that they have under each of the lab's tools. */
export function useTools(lab: Lab, element: RefObject<HTMLElement | null>, view: Box): Tools {
  const [moving, setMoving] = useState<Tools['moving']>(null);
  /** How things stood when the press began. */
  const press = useRef({ ...lab.state, byMouse: true });
  const tool = toolInUse(lab.state);

  const onSweep = (from: Cell, to: Cell): void => {
    const [{ held, selection }, { sight }] = [press.current, lab.state];
    const [by, box] = [{ x: to.x - from.x, y: to.y - from.y }, selection && roundedBox(selection)];
    if (held) moveHeldTo(lab, { x: held.at.x + by.x, y: held.at.y + by.y });
    else if (box && sight && contains(box, from)) {
      lab.pause();
      setMoving({ box, by, sight, layers: moving ? moving.layers : layersOf(lab.state, sight) });
    } else select(lab, from, to);
  };
  const onPick = (cell: Cell): void => {
    if (tool === 'select') letGo(lab);
    else if (tool === 'place') {
      hover(lab, cell);
      // A finger hides what it is placing, so its tap only moves it.
      if (press.current.byMouse) void place(lab);
    } else if (lab.state.tool === 'draw')
      lab.set({ message: { text: 'Zoom in to draw: a pixel here is many cells.' } });
  };
  const surface: BoardSurface = {
    view,
    fillsWindow: true,
    isPainted: (cell) => looksLive(lab.state, cell),
    onPaint: tool === 'draw' ? (cells, alive) => draw(lab, cells, alive) : undefined,
    onSweep: tool === 'select' || tool === 'place' ? onSweep : undefined,
    onPick,
    onPan: (dx, dy) => pan(lab, dx, dy),
    onZoom: (steps, offset) => zoom(lab, steps, offset),
  };
  const pointer = usePointer(element, surface);
  usePinch(element, surface);

  const release = async (): Promise<void> => {
    void liftPen(lab);
    if (moving && (moving.by.x || moving.by.y)) await moveSelection(lab, moving.by.x, moving.by.y);
    setMoving(null);
  };
  const events: Tools['events'] = {
    onPointerDown(event) {
      press.current = { ...lab.state, byMouse: event.pointerType === 'mouse' };
      // A second finger makes a pinch, and what the first had begun was not meant.
      if (!event.isPrimary) {
        lab.set({ pen: null });
        setMoving(null);
      }
      pointer.onPointerDown?.(event);
    },
    onPointerMove(event) {
      if (event.pointerType === 'mouse' && !event.buttons) hover(lab, pointAt(event, event.currentTarget, view));
      pointer.onPointerMove?.(event);
    },
    onPointerUp(event) {
      pointer.onPointerUp?.(event);
      void release();
    },
    onPointerCancel(event) {
      pointer.onPointerCancel?.(event);
      void release();
    },
    onContextMenu: (event) => event.preventDefault(),
  };
  return { surface, events, moving };
}
