import { type CSSProperties, type JSX, lazy, type ReactNode, useEffect, useId, useMemo, useRef } from 'react';
import { writeSceneTag } from '../../../src/course/scene-tag.ts';
import type { Box, Cell } from '../../../src/life/cell.ts';
import { explain } from '../../../src/life/explain.ts';
import { isAlive, type Pattern } from '../../../src/life/pattern.ts';
import { isOnBoard, type World } from '../../../src/life/world.ts';
import { describeFate } from '../../../src/words/fate.ts';
import { useAnnounce } from '../../ui/demo-frame.tsx';
import { announceObjects } from '../analysis/naming.ts';
import type { Annotation } from '../annotations/annotation.ts';
import type { Scene } from '../model/scene.ts';
import type { BoardHandlers, BoardSurface } from './handlers.ts';
import { Marks } from './marks.tsx';
import { Picture, type PictureProps } from './picture.tsx';
import type { BoardElement } from './shown.ts';
import { type Keys, useCursor } from './use-cursor.ts';
import { usePinch } from './use-pinch.ts';
import { usePointer } from './use-pointer.ts';

/** Loaded only by a page that has some. With no boundary round it, the build and the waking island both wait for it. */
const Annotations = lazy(() => import('../annotations/annotations.tsx'));

export interface BoardProps extends BoardHandlers, Pick<BoardSurface, 'scrollsSideways'> {
  /** Gives the board its size and, unless the next three are given, all that it shows. */
  scene: Scene;
  cells?: Pattern;
  world?: World;
  view?: Box;
  generation?: bigint;
  /** The board's name for a screen reader. */
  label: string;
  /** The cells that painting toggles, where they are not the live ones. */
  painted?: Pattern;
  /** What a screen reader says of a cell. Default: "live" or "dead". */
  describeCell?: (cell: Cell, painted: boolean) => string;
  /** More keys, in lower case. One set to `undefined` is turned off. */
  keys?: Keys;
  bare?: PictureProps['bare'];
  /** SVG layers, in cell units, beneath the live cells. */
  under?: ReactNode;
  /** SVG layers over them. */
  children?: ReactNode;
  /** Labels, arrows and tinted regions. Default: the scene's. */
  annotations?: readonly Annotation[];
  /** Whether the reader has changed the scene's cells or rule. */
  edited?: boolean;
  /** HTML laid over the whole board. */
  overlay?: ReactNode;
}

/** A picture that can be drawn on and explored, by mouse, touch, keyboard or screen reader. It has no clock. */
export function Board(props: BoardProps): JSX.Element {
  const {
    scene,
    cells = scene.cells,
    world = scene.world,
    view = scene.view,
    painted = cells,
    annotations = scene.annotations,
    onPaint,
    onPick,
  } = props;
  const element = useRef<BoardElement>(null);
  useEffect(() => {
    if (element.current) element.current.shown = { cells, world, generation: props.generation };
  });
  const announce = useAnnounce();
  const id = useId();
  const onBoard = (cell: Cell): boolean => isOnBoard(cell, world.edges);

  const surface = {
    ...props,
    view,
    isPainted: (cell: Cell): boolean => isAlive(painted, cell),
    onPaint:
      onPaint &&
      ((touched: readonly Cell[], alive: boolean): void => {
        if (touched.some(onBoard)) onPaint(touched.filter(onBoard), alive);
      }),
    onPick:
      onPick &&
      ((cell: Cell): void => {
        if (onBoard(cell)) onPick(cell);
      }),
  };
  const pointerEvents = usePointer(element, surface);
  usePinch(element, surface);
  const { cursor, onKeyDown } = useCursor({
    ...surface,
    cells,
    world,
    announce,
    describeCell:
      props.describeCell ?? ((cell, alive) => ((props.painted ? isAlive(cells, cell) : alive) ? 'live' : 'dead')),
    keys: {
      o: () => void announceObjects(cells, world, announce),
      w: (cell) =>
        announce(
          explain(cells, [cell], world)
            .map((why) => `This cell ${describeFate(why, world.rule)}.`)
            .join(),
        ),
      ...props.keys,
    },
  });

  return (
    <div
      ref={element}
      className="board"
      style={{ '--columns': scene.view.width, '--rows': scene.view.height } as CSSProperties}
      role="application"
      aria-roledescription="Life board"
      aria-label={props.label}
      aria-describedby={`${annotations ? `${id} ` : ''}board-keys`}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes the focus, and handles its own keys.
      tabIndex={0}
      data-tool={onPaint ? 'draw' : onPick ? 'pick' : props.onPan && 'move'}
      data-scrolls-sideways={props.scrollsSideways || undefined}
      data-scene={useMemo(() => writeSceneTag(scene), [scene])}
      onKeyDown={onKeyDown}
      {...pointerEvents}
    >
      <Picture cells={cells} view={view} edges={world.edges} bare={props.bare} under={props.under}>
        {props.children}
        <Marks className="cursor" shape="tile" cells={[cursor]} />
      </Picture>
      {annotations && (
        <Annotations
          {...{ id, annotations, view }}
          edges={world.edges}
          generation={Number(props.generation ?? 0)}
          edited={props.edited}
        />
      )}
      {props.overlay}
    </div>
  );
}
