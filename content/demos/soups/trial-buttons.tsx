import { Button } from 'gliderbook/kit';
import type { JSX } from 'react';
import type { Trials } from './use-trials.ts';

interface TrialButtonsProps {
  trials: Trials<unknown>;
  /** Each button's words, and the number of results that it runs up to. */
  goals: readonly (readonly [label: string, count: number])[];
  onRun?: () => void;
}

/** The first goal that is still ahead is the primary button. */
export function TrialButtons({ trials, goals, onRun }: TrialButtonsProps): JSX.Element {
  const done = trials.results.length;
  const next = goals.findIndex(([, count]) => count > done);
  return (
    <div className="button-group">
      {goals.map(([label, count], index) => (
        <Button
          key={label}
          primary={index === next}
          unavailable={trials.running || count <= done}
          onClick={() => {
            onRun?.();
            trials.runTo(count);
          }}
        >
          {label}
        </Button>
      ))}
      <Button unavailable={!trials.running} onClick={trials.stop}>
        Stop
      </Button>
      <Button unavailable={done === 0} onClick={trials.clear}>
        Clear
      </Button>
    </div>
  );
}
