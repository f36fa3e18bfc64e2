// This file is the tag <PullApart>. node_modules/gliderbook/docs/kit.md says what the kit holds.
import { Controls, type Scene, SimulatorFrame, Slider, Stage, translate, union, useSimulation } from 'gliderbook/kit';
import { type JSX, useState } from 'react';

/** A running board, and a slider that draws the lower half of its pattern away from the upper. */
export default function PullApart({ scene }: { scene: Scene }): JSX.Element {
  const [distance, setDistance] = useState(0);
  const { simulation } = useSimulation(distance === 0 ? scene : pulledApart(scene, distance));
  return (
    <SimulatorFrame simulation={simulation}>
      <Stage layers={['changes']} />
      <Controls>
        <Slider label="Pull apart" value={distance} max={3} shown={String(distance)} onChange={setDistance} />
      </Controls>
    </SimulatorFrame>
  );
}

function pulledApart({ cells, world, view }: Scene, distance: number): Scene {
  const half = cells.length / 2;
  return { cells: union(cells.slice(0, half), translate(cells.slice(half), distance, 0)), world, view };
}
