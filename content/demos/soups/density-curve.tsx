import { Choice, countOf, DemoFrame, Feedback, formatNumber } from 'gliderbook/kit';
import { type JSX, useState } from 'react';
import { type BoardResult, curveOf, meanOver, READINGS, type Reading, STARTS, startOf } from './densities.ts';
import { DensityPlot } from './density-plot.tsx';
import { describeEstimate } from './estimate.ts';
import { PUBLISHED_ASH } from './published.ts';
import { TrialButtons } from './trial-buttons.tsx';
import { useTrials } from './use-trials.ts';
import './soups.css';

/** Runs boards at every starting density, and plots what is left of each. */
export default function DensityCurve(): JSX.Element {
  const [reading, setReading] = useState<Reading>(10_000);
  const trials = useTrials(({ boardInWorker }, index) => boardInWorker(index + 1, startOf(index)));
  const boards = trials.results;
  const curve = curveOf(boards, reading);
  const title = `Density at generation ${formatNumber(reading)}`;
  const more = (rounds: number): [string, number] => [
    `Run ${countOf(rounds, 'round')}`,
    (Math.floor(boards.length / STARTS.length) + rounds) * STARTS.length,
  ];
  return (
    <DemoFrame className="density-curve">
      <div className="control-row">
        <TrialButtons trials={trials} goals={[more(1), more(10)]} />
        <span className="soups-count">{countOf(boards.length, 'board')}</span>
      </div>
      <DensityPlot title={title} curve={curve} />
      <Choice
        legend="Generation"
        options={READINGS.map((value) => ({ value, label: formatNumber(value) }))}
        value={reading}
        onChange={setReading}
      />
      <Feedback lines={2} narrowLines={3}>
        {trials.notice ?? describePlateau(boards, reading)}
      </Feedback>
      <details className="disclosure">
        <summary>The plot as a table</summary>
        <table className="data-table">
          <thead>
            <tr>
              <th scope="col">Starting density</th>
              <th scope="col">{title}</th>
            </tr>
          </thead>
          <tbody>
            {curve.map(([start, mean]) => (
              <tr key={start}>
                <th scope="row">{Math.round(100 * start)}%</th>
                <td>{describeEstimate(mean)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </details>
    </DemoFrame>
  );
}

function describePlateau(boards: readonly BoardResult[], reading: Reading): string {
  const { from, to } = PUBLISHED_ASH;
  const mean = meanOver(boards, reading, from, to);
  if (!mean) return 'One round runs one board at each starting density.';
  return `Starts from ${100 * from}% to ${100 * to}% average ${describeEstimate(mean)} at generation ${formatNumber(reading)}.`;
}
