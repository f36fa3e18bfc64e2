import {
  Board,
  Button,
  Choice,
  contains,
  DemoFrame,
  Feedback,
  grow,
  icons,
  intersection,
  isAlive,
  Key,
  type KeyEntry,
  Marks,
  type Pattern,
  Picture,
  samePattern,
  sceneOf,
  withCells,
} from 'gliderbook/kit';
import { type JSX, useState } from 'react';
import { describeAttempt, SIZE, TARGETS, type TargetName, tryParent } from './parents.ts';
import './artificial-life.css';

const SCENE = sceneOf([], { size: SIZE });
const OPTIONS = (Object.keys(TARGETS) as TargetName[]).map((value) => ({ value, label: value }));
const KEY: KeyEntry[] = [
  { marks: [['parent-puzzle-wanted', 'ring']], text: 'wanted' },
  { marks: [['live', 'square']], text: 'live' },
  { marks: [['warm', 'diamond']], text: 'live, but not wanted' },
];
const PARENTS_SHOWN = 5;

/** The reader draws a parent by hand, with its next generation always in view, and collects those that work. */
export default function ParentPuzzle(): JSX.Element {
  const [name, setName] = useState<TargetName>('Block');
  const [cells, setCells] = useState<Pattern>([]);
  const [found, setFound] = useState<Partial<Record<TargetName, readonly Pattern[]>>>({});
  const target = TARGETS[name];
  const attempt = tryParent(cells, target);
  const parents = found[name] ?? [];
  if (attempt.isParent && !parents.some((parent) => samePattern(parent, cells))) {
    setFound({ ...found, [name]: [...parents, cells] });
  }

  return (
    <DemoFrame className="parent-puzzle">
      <div className="stages parent-boards">
        <div className="stage">
          <p className="stage-title">Your parent</p>
          <Board
            scene={SCENE}
            cells={cells}
            label="Your parent"
            onPaint={(touched, alive) => setCells((drawn) => withCells(drawn, touched, alive))}
            describeCell={(cell, alive) => `${alive ? 'live' : 'dead'}${isAlive(target, cell) ? ', wanted next' : ''}`}
            under={<Marks className="parent-puzzle-wanted" shape="ring" cells={target} />}
          />
        </div>
        <div className="stage">
          <p className="stage-title">Its next generation</p>
          <Board
            scene={SCENE}
            cells={attempt.child}
            view={attempt.child.every((cell) => contains(SCENE.view, cell)) ? SCENE.view : grow(SCENE.view, 1)}
            label="Its next generation"
            bare
            describeCell={(cell, alive) => `${alive ? 'live' : 'dead'}, ${isAlive(target, cell) ? '' : 'not '}wanted`}
          >
            <Marks className="parent-puzzle-wanted" shape="ring" cells={attempt.missing} />
            <Marks className="old" cells={intersection(target, attempt.child)} />
            <Marks className="warm" shape="diamond" cells={attempt.extra} />
          </Board>
        </div>
      </div>
      <Key entries={KEY} />
      <Feedback tone={attempt.isParent ? 'right' : undefined}>{describeAttempt(cells, attempt)}</Feedback>
      <div className="control-row">
        <Choice
          legend="Target"
          options={OPTIONS}
          value={name}
          onChange={(chosen) => {
            setName(chosen);
            setCells([]);
          }}
        />
        <Button icon={icons.Eraser} unavailable={cells.length === 0} onClick={() => setCells([])}>
          Clear
        </Button>
      </div>
      <div className="parent-puzzle-found">
        <p className="field-label">Parents found: {parents.length}</p>
        {parents.slice(-PARENTS_SHOWN).map((parent) => (
          <Picture key={JSON.stringify(parent)} cells={parent} view={SCENE.view} />
        ))}
      </div>
    </DemoFrame>
  );
}
