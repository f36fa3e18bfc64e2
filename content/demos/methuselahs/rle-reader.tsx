import {
  Choice,
  Controls,
  Feedback,
  formatRun,
  HOME_CAMERA,
  Refusal,
  SimulatorFrame,
  Stage,
  useSimulation,
  useSimulator,
} from 'gliderbook/kit';
import { type JSX, useId, useLayoutEffect, useState } from 'react';
import { describeRun, firstChangedRun, type Reading, runAt } from './reading.ts';
import { RunList, RunOutlines } from './runs.tsx';
import './methuselahs.css';

interface RleReaderProps {
  samples: readonly { name: string; text: string }[];
  /** The first sample, read already, so that the reader of RLE need not load until the text changes. */
  first: Reading;
}

/** An RLE to edit, with each of its runs matched to its cells on a board that can be run. */
export default function RleReader({ samples, first }: RleReaderProps): JSX.Element {
  const [text, setText] = useState(samples[0]?.text ?? '!');
  const [reading, setReading] = useState(first);
  const [refusal, setRefusal] = useState<string | null>(null);
  const [chosen, setChosen] = useState(0);
  const { simulation, moment } = useSimulation(reading.scene, { speed: 8 });
  const feedbackId = useId();
  const { runs, caveat } = reading;
  const run = runs[chosen];

  const choose = (index: number): void => {
    setChosen(index);
    void simulation.seek(0n);
  };
  const read = async (typed: string): Promise<void> => {
    setText(typed);
    const { readingOf } = await import('./read-rle.ts');
    try {
      const next = readingOf(typed);
      setReading(next);
      setRefusal(null);
      choose(firstChangedRun(runs, next.runs));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      setRefusal(error.message);
    }
  };

  return (
    <SimulatorFrame simulation={simulation} className="rle-reader">
      <FreshCamera reading={reading} />
      <Choice
        legend="From the library"
        options={samples.map((sample) => ({ value: sample.text, label: sample.name }))}
        value={text}
        onChange={read}
      />
      <div className="split">
        <label className="rle-reader-text">
          <span className="field-label">RLE to edit, or to paste over</span>
          <textarea
            className="text-input"
            rows={5}
            value={text}
            spellCheck={false}
            autoCapitalize="none"
            autoCorrect="off"
            aria-invalid={refusal !== null}
            aria-describedby={feedbackId}
            onChange={(event) => read(event.currentTarget.value)}
          />
        </label>
        <div id={feedbackId} className="rle-reader-feedback">
          <Feedback lines={3} tone={refusal ? 'wrong' : undefined}>
            {refusal ? (
              `${refusal} The board is as it was.`
            ) : (
              <>
                {run ? `“${formatRun(run)}” ${describeRun(run)}.` : 'There are no runs yet.'} {caveat}
              </>
            )}
          </Feedback>
        </div>
        <RunList reading={reading} chosen={chosen} onChoose={choose} />
        <Stage locked onPick={(cell) => choose(runAt(runs, cell) < 0 ? chosen : runAt(runs, cell))}>
          {moment.generation === 0n && <RunOutlines runs={runs} chosen={run} />}
        </Stage>
      </div>
      <Controls locked />
    </SimulatorFrame>
  );
}

/** Brings the camera home for each new pattern, which might otherwise arrive out of sight. */
function FreshCamera({ reading }: { reading: Reading }): null {
  const { setCamera } = useSimulator();
  useLayoutEffect(() => {
    if (reading) setCamera(HOME_CAMERA);
  }, [reading, setCamera]);
  return null;
}
