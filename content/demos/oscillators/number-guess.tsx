import { Button, NumberField } from 'gliderbook/kit';
import { type JSX, useState } from 'react';

const LARGEST_GUESS = 999;

interface NumberGuessProps {
  label: string;
  /** The text of the button. */
  action: string;
  onGuess: (guess: number) => void;
}

/** Asks for a whole number of generations. */
export function NumberGuess({ label, action, onGuess }: NumberGuessProps): JSX.Element {
  const [guess, setGuess] = useState<number>();
  return (
    <form
      className="period-guess"
      onSubmit={(event) => {
        event.preventDefault();
        if (guess === undefined) event.currentTarget.querySelector('input')?.focus();
        else onGuess(guess);
      }}
    >
      <NumberField label={label} min={1} max={LARGEST_GUESS} value={guess} onChange={setGuess} />
      <Button primary type="submit">
        {action}
      </Button>
    </form>
  );
}
