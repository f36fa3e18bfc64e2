import { Button, Choice, Controls, Feedback, SimulatorFrame, Stage, useSimulation } from 'gliderbook/kit';
import { type JSX, useState } from 'react';
import type { Suspect } from './suspects.ts';
import './conjecture.css';

const letterOf = (index: number): string => String.fromCharCode(65 + index);

/** The reader runs each of several unnamed patterns, commits to a verdict, and is then told why. */
export default function RefuteTheConjecture({ suspects }: { suspects: readonly Suspect[] }): JSX.Element {
  const [chosen, setChosen] = useState(0);
  const [answers, setAnswers] = useState<Readonly<Record<number, boolean>>>({});
  const { scene, speed, refutes, reason } = suspects[chosen] as Suspect;
  const { simulation, moment } = useSimulation(scene, { speed });
  const answer = answers[chosen];
  const answered = answer !== undefined;
  const hasRun = moment.boards[0].populations.length > 1;

  const verdictButton = (says: boolean, label: string): JSX.Element => (
    <Button
      aria-pressed={answer === says}
      unavailable={answered ? answer !== says : !hasRun}
      onClick={() => setAnswers({ ...answers, [chosen]: says })}
    >
      {label}
    </Button>
  );

  return (
    <SimulatorFrame simulation={simulation} className="refute">
      <div className="control-row refute-head">
        <Choice
          legend="Pattern"
          options={suspects.map((_, index) => ({ value: index, label: letterOf(index) }))}
          value={chosen}
          onChange={setChosen}
        />
        <span className="field-label">
          {Object.keys(answers).length} of {suspects.length} judged
        </span>
      </div>
      <Stage locked />
      <Controls locked show={['speed']}>
        <div className="button-group">
          {verdictButton(true, 'Refutes the claim')}
          {verdictButton(false, 'Does not')}
        </div>
      </Controls>
      <Feedback lines={3} tone={answered ? (answer === refutes ? 'right' : 'wrong') : undefined}>
        {answered && (
          <>
            <b>
              {answer === refutes ? 'Right' : 'Wrong'}: {refutes ? 'this one wins' : 'no prize'}.
            </b>{' '}
            {reason}
          </>
        )}
        {!answered &&
          (hasRun
            ? `Will the population of pattern ${letterOf(chosen)} grow without limit? Answer when you are sure.`
            : `Run pattern ${letterOf(chosen)} before you judge it.`)}
      </Feedback>
    </SimulatorFrame>
  );
}
