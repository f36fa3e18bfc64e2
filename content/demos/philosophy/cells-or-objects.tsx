import {
  Choice,
  Controls,
  capitalised,
  describePopulation,
  Feedback,
  Marks,
  ObjectLabels,
  ObjectOutlines,
  type Scene,
  SimulatorFrame,
  Stage,
  summariseObjects,
  useNamedObjects,
  useSimulation,
  useSimulator,
  viewThrough,
  without,
} from 'gliderbook/kit';
import { type JSX, useState } from 'react';
import './philosophy.css';

const DESCRIPTIONS = [
  { value: 'cells', label: 'Cells' },
  { value: 'objects', label: 'Objects' },
  { value: 'both', label: 'Both' },
] as const;

type Description = (typeof DESCRIPTIONS)[number]['value'];

/** One running scene, drawn as its cells, as its named objects, or as both. */
export default function CellsOrObjects({ scene, length }: { scene: Scene; length: number }): JSX.Element {
  const { simulation } = useSimulation(scene, { length });
  return (
    <SimulatorFrame simulation={simulation}>
      <DescribedBoard />
    </SimulatorFrame>
  );
}

function DescribedBoard(): JSX.Element {
  const { moment, camera } = useSimulator();
  const [description, setDescription] = useState<Description>('cells');
  const { scene, cells, past, world } = moment.boards[0];
  const objects = useNamedObjects(description === 'cells' ? null : cells, world);
  const named = objects?.flatMap((object) => object.cells) ?? [];

  const ofCells = `${capitalised(describePopulation(cells, past[0]))}.`;
  const ofObjects = objects && summariseObjects(objects, cells);
  const summary = description === 'both' && ofObjects ? `${ofCells} Or: ${ofObjects}` : (ofObjects ?? ofCells);

  return (
    <>
      <Choice legend="Describe it as" options={DESCRIPTIONS} value={description} onChange={setDescription} />
      <Stage
        bare={objects !== null && description === 'objects'}
        under={objects && <ObjectOutlines objects={objects} />}
        overlay={objects && <ObjectLabels objects={objects} view={viewThrough(camera, scene.view, [cells, ...past])} />}
      >
        {objects && description === 'objects' && (
          <Marks className="cells-of-no-object" shape="small" cells={without(cells, named)} />
        )}
      </Stage>
      <Controls />
      <Feedback lines={2}>{moment.playing ? 'Switch while it plays, or pause for a count.' : summary}</Feedback>
    </>
  );
}
