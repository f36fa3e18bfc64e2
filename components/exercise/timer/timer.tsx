import { Timer as TimerIcon } from 'lucide-react';
import { type JSX, useRef } from 'react';
import { timeSpent } from '../../../src/storage/progress.ts';
import { progress } from '../../saved/progress.ts';
import { useProgress } from '../../saved/use-progress.ts';
import { Button } from '../../ui/button.tsx';
import { clockTime } from './clock-time.ts';
import { useStopwatch } from './use-stopwatch.ts';

/** The switch for timing every exercise, and the time that this one has taken. */
export function Timer({ id, done }: { id: string; done: boolean }): JSX.Element {
  const value = useProgress();
  const [on, ms] = [Boolean(value.timing), timeSpent(value, id)];
  const root = useRef<HTMLSpanElement>(null);
  useStopwatch(id, on && !done, root);
  return (
    <span ref={root} className="exercise-timer">
      {(ms > 0 || (on && !done)) && (
        <span role="timer" aria-label="Time spent">
          {done && 'Took '}
          {clockTime(ms)}
        </span>
      )}
      <Button
        icon={TimerIcon}
        aria-pressed={on}
        title="Records how long each exercise takes you. It is never handed in, and never affects a mark."
        onClick={() => progress.update((now) => ({ ...now, timing: !on }))}
      >
        Timer
      </Button>
    </span>
  );
}
