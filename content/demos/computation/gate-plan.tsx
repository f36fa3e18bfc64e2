import { type Box, boundsOf, type Cell, grow, useSimulator, viewThrough } from 'gliderbook/kit';
import type { JSX } from 'react';
import { type Bit, type Gate, inputsOf } from './gate.ts';

const MEETING_RADIUS = 4.5;

/** Drawn beneath the cells: the streams' paths, the stoppers' places, the meetings and the output's frame. */
export function GatePlan({ gate }: { gate: Gate }): JSX.Element {
  return (
    <g className="gate-plan">
      <path
        className="gate-lanes"
        d={gate.streams.map(({ from, to }) => `M${from.x} ${from.y}L${to.x} ${to.y}`).join('')}
      />
      {inputsOf(gate).map(({ name, stopper = [] }) => (
        <rect key={name} className="gate-stopper" rx={1} {...grow(boundsOf(stopper) as Box, 1)} />
      ))}
      {gate.meetings.map(({ x, y }) => (
        <circle key={y} className="gate-meeting" cx={x} cy={y} r={MEETING_RADIUS} />
      ))}
      <rect className="gate-output" {...gate.output} />
    </g>
  );
}

/** The plan's words. They keep their size, and follow the camera. */
export function GateLabels({ gate, bits }: { gate: Gate; bits: readonly Bit[] }): JSX.Element {
  const { camera, moment } = useSimulator();
  const [{ cells, past }] = moment.boards;
  const view = viewThrough(camera, gate.view, [cells, ...past]);
  const label = (role: string, text: string, { x, y }: Cell): JSX.Element => (
    <span
      key={`${x} ${y}`}
      data-part={role}
      style={{ left: `${(100 * (x - view.x)) / view.width}%`, top: `${(100 * (y - view.y)) / view.height}%` }}
    >
      {text}
    </span>
  );
  const inputs = inputsOf(gate);
  const { output, meetings } = gate;
  return (
    <div className="gate-labels" aria-hidden>
      {gate.streams.map((stream) =>
        stream.stopper
          ? label('input', `${stream.name} = ${bits[inputs.indexOf(stream)]}`, stream.labelAt)
          : label('supply', stream.name, stream.labelAt),
      )}
      {meetings.map(({ x, y }, index) =>
        label('meeting', meetings.length > 1 ? `Meeting ${index + 1}` : 'Meeting', { x: x + MEETING_RADIUS + 1, y }),
      )}
      {label('output', 'Output', { x: output.x + output.width + 1, y: output.y + output.height / 2 })}
    </div>
  );
}
