import { Choice, DemoFrame, Feedback, formatNumber, Plot } from 'gliderbook/kit';
import { type JSX, useState } from 'react';
import type { Contest } from './contests.ts';

interface ArrayAgainstSetProps {
  contests: Contest[];
  /** The last generation, and the gap between samples. */
  end: number;
  every: number;
}

/** The work of a growing array and of a set, generation by generation, on a pattern that the reader picks. */
export default function ArrayAgainstSet({ contests, end, every }: ArrayAgainstSetProps): JSX.Element {
  const [chosen, choose] = useState(0);
  const { array, set } = contests[chosen] as Contest;
  const [byArray = 0, bySet = 0] = [array.at(-1), set.at(-1)];
  const ratio = byArray / bySet;
  return (
    <DemoFrame>
      <Choice
        legend="Pattern"
        options={contests.map(({ name }, value) => ({ value, label: name }))}
        value={chosen}
        onChange={choose}
      />
      <Plot
        yLabel="Cells judged"
        series={[
          { name: 'Growing array', points: array.map((cells, sample) => [sample * every, cells]) },
          { name: 'Set', points: set.map((cells, sample) => [sample * every, cells]) },
        ]}
        end={end}
      />
      <Feedback lines={2} narrowLines={3}>
        At generation {end} the array judges {formatNumber(byArray)} cells and the set {formatNumber(bySet)}. That is{' '}
        {formatNumber(Number(ratio.toPrecision(2)))} for the array to each one for the set.
      </Feedback>
    </DemoFrame>
  );
}
