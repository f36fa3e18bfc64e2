import { Button, Controls, SimulatorFrame, Stage, sceneOf, soup, useSimulation, Verdict } from 'gliderbook/kit';
import { type JSX, useMemo, useState } from 'react';
import { LAST_SEED } from './census.ts';
import { SOUP_BOX } from './published.ts';
import { SeedField } from './seed-field.tsx';
import './soups.css';

/** Any one of the soups that the censuses count, by its seed. */
export default function SeededSoup(): JSX.Element {
  const [seed, setSeed] = useState(1);
  const scene = useMemo(() => sceneOf(soup(SOUP_BOX, seed), { size: [72, 40] }), [seed]);
  const { simulation } = useSimulation(scene, { speed: 30 });
  return (
    <SimulatorFrame simulation={simulation} className="seeded-soup">
      <Stage />
      <Controls show={['speed']}>
        <div className="button-group soups-seed">
          <SeedField label="Seed" seed={seed} onChange={setSeed} />
          <Button onClick={() => setSeed((seed % LAST_SEED) + 1)}>Next soup</Button>
        </div>
      </Controls>
      <Verdict />
    </SimulatorFrame>
  );
}
