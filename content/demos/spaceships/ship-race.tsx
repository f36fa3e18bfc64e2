import { Choice, Controls, Feedback, listOf, SimulatorFrame, Stage, useSimulation } from 'gliderbook/kit';
import { type JSX, useState } from 'react';
import type { Race } from './race.ts';
import './spaceships.css';

const shortName = (name: string): string => name.replace(' spaceship', '');

/** The reader backs a ship, and then they race. Each one's speed is shown as it finishes. */
export default function ShipRace({ race }: { race: Race }): JSX.Element {
  const { scene, racers } = race;
  const times = racers.map(({ time }) => time);
  const { simulation, moment } = useSimulation(scene, { speed: 8, length: Math.max(...times) });
  const [pick, setPick] = useState<string | null>(null);
  const best = Math.min(...times);
  const winners = racers.filter(({ time }) => time === best).map(({ name }) => shortName(name));
  const decided = moment.generation >= best;
  const result = `The ${listOf(winners)} ${winners.length > 1 ? 'tie for first place' : 'wins'}.`;

  return (
    <SimulatorFrame simulation={simulation} className="ship-race">
      <Choice
        legend="Which will win?"
        options={racers.map(({ name }, index) => ({
          value: shortName(name),
          label: `${index + 1}. ${shortName(name)}`,
        }))}
        value={pick}
        onChange={(name) => {
          setPick(name);
          void simulation.seek(0n);
        }}
      />
      <Stage locked under={<Track race={race} />} />
      <Controls locked />
      <Feedback tone={decided && pick ? (winners.includes(pick) ? 'right' : 'wrong') : undefined}>
        {decided && `${result}${pick ? ` You backed the ${pick}.` : ''}`}
        {!decided && (pick ? `You have backed the ${pick}. Press Play.` : 'Pick a ship before you press Play.')}
      </Feedback>
      <table className="data-table ship-race-results">
        <caption className="visually-hidden">Results so far</caption>
        <thead>
          <tr>
            <th scope="col">Ship</th>
            <th scope="col">Time for {race.startRow - race.finishRow} rows</th>
            <th scope="col">Speed</th>
          </tr>
        </thead>
        <tbody>
          {racers.map(({ name, time, speed }, index) => (
            <tr key={name}>
              <th scope="row">{`${index + 1}. ${shortName(name)}`}</th>
              <td>{moment.generation >= time ? `${time} generations` : 'not finished'}</td>
              <td>{moment.generation >= time ? speed : '?'}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </SimulatorFrame>
  );
}

function Track({ race: { scene, racers, startRow, finishRow } }: { race: Race }): JSX.Element {
  const { width, height } = scene.view;
  return (
    <g className="ship-race-track">
      <path d={`M0 ${startRow}h${width}${racers.map(({ lane }) => `M${lane.x} 0v${height}`).join('')}`} />
      <path className="ship-race-finish" d={`M0 ${finishRow}h${width}`} />
      {racers.map(({ name, lane }, index) => (
        <text key={name} transform={`translate(${lane.x + 0.6} ${startRow - 0.7}) scale(0.1)`}>
          {index + 1}
        </text>
      ))}
    </g>
  );
}
