import {
  Button,
  type Cell,
  Controls,
  describeIdentity,
  difference,
  Feedback,
  icons,
  isAlive,
  Marks,
  mayMoveByItself,
  placeOf,
  type Scene,
  SimulatorFrame,
  Stage,
  samePattern,
  useIdentity,
  useSimulation,
  withCells,
} from 'gliderbook/kit';
import { type JSX, useState } from 'react';
import { OUTCOME_LABELS, OUTCOMES, type Outcome, outcomeOf } from './damage.ts';
import { StandBack } from './stand-back.ts';
import './still-lifes.css';

/** About when an eruption outgrows the view. */
const LAST_CLOSE_GENERATION = 16n;

/** The reader switches one cell of a beehive, guesses what will come of it, and is told by the engine. */
export default function DamagedBeehive({ scene }: { scene: Scene }): JSX.Element {
  const { simulation, moment } = useSimulation(scene, { speed: 4 });
  const [lastGuess, setGuess] = useState<Outcome | null>(null);
  const whole = scene.cells;
  const { start } = moment.boards[0];
  const [switched] = difference(start, whole);
  const guess = switched ? lastGuess : null;
  const identity = useIdentity(guess && start);
  const outcome = identity && outcomeOf(whole, start, identity);

  const damage = (cell: Cell): void => {
    const damaged = withCells(whole, [cell], !isAlive(whole, cell));
    const undoing = moment.generation === 0n && samePattern(damaged, start);
    setGuess(null);
    simulation.edit(undoing ? whole : damaged);
  };
  const commit = (to: Outcome): void => {
    setGuess(to);
    if (mayMoveByItself()) simulation.play();
  };

  const message = (): string => {
    if (!switched) return 'Choose one cell to switch: take a live one away, or add one nearby.';
    if (!guess) {
      return `You have ${isAlive(whole, switched) ? 'removed the' : 'added a'} cell at ${placeOf(switched)}. Now make your guess.`;
    }
    if (!identity) return 'Working it out…';
    if (identity.kind === 'unknown') return describeIdentity(identity);
    const fate =
      outcome === 'mends' ? 'The extra cell dies, and the beehive is as it was.' : describeIdentity(identity);
    return `${outcome === guess ? 'Yes.' : 'Not this time.'} ${fate}`;
  };

  return (
    <SimulatorFrame simulation={simulation}>
      <div className="split">
        <Stage locked onPick={damage}>
          {switched && moment.generation === 0n && <Marks className="chosen" shape="tile" cells={[switched]} />}
        </Stage>
        <div className="stack">
          <fieldset className="damage-guesses">
            <legend className="field-label">What will happen?</legend>
            {OUTCOMES.map((each) => (
              <Button
                key={each}
                aria-pressed={each === guess}
                unavailable={!switched || (guess !== null && each !== guess)}
                onClick={() => commit(each)}
              >
                {OUTCOME_LABELS[each]}
              </Button>
            ))}
          </fieldset>
          <Feedback tone={outcome ? (outcome === guess ? 'right' : 'wrong') : undefined} lines={3}>
            {message()}
          </Feedback>
          <Button icon={icons.Undo2} unavailable={!switched} onClick={() => simulation.restore()}>
            Restore the beehive
          </Button>
        </div>
      </div>
      <Controls locked />
      {outcome === 'erupts' && moment.generation > LAST_CLOSE_GENERATION && <StandBack />}
    </SimulatorFrame>
  );
}
