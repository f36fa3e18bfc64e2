import { type JSX, useState } from 'react';
import { listOf } from '../../../src/words/numbers.ts';
import { Button } from '../../ui/button.tsx';
import { Feedback } from '../../ui/feedback.tsx';
import { mayMoveByItself } from '../../ui/motion.ts';
import { NumberField } from '../../ui/number-field.tsx';
import { useSimulator } from '../context.ts';
import type { Guess } from './case.ts';

/** How far the reader has got with one guess. */
export interface Attempt {
  readonly said?: string;
  readonly revealed?: boolean;
}

/** A guess at a period takes the board to that generation, so it must be one that a figure reaches quickly. */
const LARGEST_PERIOD_GUESS = 999;

interface GuessPanelProps {
  guess: Guess;
  attempt: Attempt;
  onChange: (attempt: Attempt) => void;
}

/** Takes the reader's guess, and says what came of it. */
export function GuessPanel({ guess, attempt: { said, revealed }, onChange }: GuessPanelProps): JSX.Element {
  const { simulation } = useSimulator();
  const [typed, setTyped] = useState<number>();
  const { question, options, right, explore, revealAt, phases } = guess;
  const isRight = said !== undefined && right.includes(said);
  const isFinal = revealed || (said !== undefined && !explore);

  const commit = async (answer: string): Promise<void> => {
    if (isFinal) return;
    // One who explores may try another number, but would find the right option by trying each.
    onChange({ said: answer, revealed: explore && (Boolean(options) || right.includes(answer)) });
    if (explore) return phases && !options ? simulation.seek(BigInt(answer)) : undefined;
    await simulation.seek(0n);
    if (mayMoveByItself()) simulation.play();
  };
  const reveal = (): void => {
    onChange({ said, revealed: true });
    void simulation.seek(BigInt(revealAt));
  };
  const forget = (): void => {
    onChange({});
    setTyped(undefined);
    void simulation.seek(0n);
  };

  return (
    <div className="guess-panel">
      <p>{question}</p>
      <form
        className="button-group"
        onSubmit={(event) => {
          event.preventDefault();
          if (typed === undefined) event.currentTarget.querySelector('input')?.focus();
          else void commit(String(typed));
        }}
      >
        {options?.map((option) => (
          <Button
            key={option}
            aria-pressed={said === option}
            unavailable={isFinal && said !== option}
            onClick={() => void commit(option)}
          >
            {option}
          </Button>
        ))}
        {!options && (
          <>
            <NumberField
              label="Your guess"
              min={phases ? 1 : 0}
              max={phases && LARGEST_PERIOD_GUESS}
              value={typed}
              onChange={setTyped}
            />
            <Button primary type="submit" unavailable={isFinal}>
              {explore ? 'Check' : 'Find out'}
            </Button>
          </>
        )}
        <Button className="guess-reveal" onClick={revealed ? forget : reveal}>
          {revealed ? 'Guess again' : 'Show answer'}
        </Button>
      </form>
      <Feedback
        lines={2}
        narrowLines={4}
        tone={said !== undefined && (revealed || explore) ? (isRight ? 'right' : 'wrong') : undefined}
      >
        {revealed ? (
          <>
            <b>{isRight ? 'Right.' : `${said ? `You said ${said}. ` : ''}Answer: ${listOf([...right])}.`}</b>{' '}
            {guess.explanation}
          </>
        ) : (
          waitingWords(guess, said)
        )}
      </Feedback>
    </div>
  );
}

function waitingWords({ explore, phases }: Guess, said?: string): string {
  if (said === undefined)
    return explore ? 'Run the board as much as you like, then answer.' : 'Guess first, and then the board will run.';
  if (!explore) return `You say ${said}. Let the board run until it shows the answer.`;
  return phases ? `Generation ${said} ${phases[Number(said) % phases.length]}` : `It is not ${said}. Look again.`;
}
