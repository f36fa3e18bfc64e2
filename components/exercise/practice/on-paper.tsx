import type { CSSProperties, JSX } from 'react';
import type { TaskBoard } from '../../../src/exercises/kinds/frame.ts';
import { withoutHidden } from '../../../src/exercises/require-schema.ts';
import type { Task } from '../../../src/exercises/task.ts';
import { inputOf } from '../../../src/exercises/trial.ts';
import type { Box } from '../../../src/life/cell.ts';
import { boundsOf, type Pattern } from '../../../src/life/pattern.ts';
import { formatRule, LIFE, sameRule } from '../../../src/life/rule.ts';
import { EDGE_NAMES } from '../../../src/words/board.ts';
import { Words } from '../../prose/words.tsx';
import { Marks } from '../../simulator/board/marks.tsx';
import { Picture } from '../../simulator/board/picture.tsx';
import { Brief } from '../brief.tsx';
import { Prompt } from '../prompt.tsx';
import './on-paper.css';

interface Sheet {
  readonly title?: string;
  readonly cells: Pattern;
  /** What a trial sends in. */
  readonly input?: Pattern;
}

/** What a handout needs of an exercise besides its prompt. It is drawn as the site is built, and has no script. */
export function OnPaper({ task, sharesBoard }: { task: Task; sharesBoard?: boolean }): JSX.Element {
  return (
    <div className="on-paper">
      <Brief task={task} />
      {task.kind === 'choice' && (
        <ol type="A">
          {task.options.map((text) => (
            <li key={text}>
              <Words text={text} version={task.version} />
            </li>
          ))}
        </ol>
      )}
      {'board' in task && task.board && !sharesBoard && <Boards task={task} board={task.board} />}
      {task.kind === 'parts' &&
        task.parts.map((part) => (
          <div key={part.id} className="on-paper-part">
            <b>{part.title}</b>
            <div>
              <Prompt task={part.task} still />
              <OnPaper task={part.task} sharesBoard={part.sharesBoard} />
            </div>
          </div>
        ))}
    </div>
  );
}

function Boards({ task, board: { cells, world, view: frame } }: { task: Task; board: TaskBoard }): JSX.Element {
  const sheets = sheetsOf(task, cells);
  // A trial's input may start off the board.
  const corners = [frame, { x: frame.x + frame.width - 1, y: frame.y + frame.height - 1 }];
  const view = boundsOf([...corners, ...sheets.flatMap(({ input = [] }) => input)]) as Box;
  const isWider = view.width > frame.width || view.height > frame.height;
  const region = task.kind === 'complete' ? task.region : isWider && frame;
  const notes = [
    world.edges.kind !== 'plane' && EDGE_NAMES[world.edges.kind],
    task.kind !== 'rule' && !sameRule(world.rule, LIFE) && formatRule(world.rule),
    region && 'Work within the dashes',
  ];
  return (
    <div className="on-paper-boards" style={{ '--columns': view.width, '--rows': view.height } as CSSProperties}>
      <div>
        {sheets.map(({ title, cells, input = [] }, index) => (
          <div key={index}>
            <Picture
              cells={cells}
              view={view}
              edges={world.edges}
              under={region && <rect className="region" {...region} />}
            >
              <Marks className="pale" cells={input} />
            </Picture>
            {title}
          </div>
        ))}
      </div>
      {notes.filter(Boolean).join(' · ')}
    </div>
  );
}

function sheetsOf(task: Task, cells: Pattern): Sheet[] {
  if (task.kind === 'rule') {
    return task.evidence.flatMap(({ before, after }) => [
      { title: 'Before', cells: before },
      { title: 'One step later', cells: after },
    ]);
  }
  const { trials = [] } = 'require' in task ? withoutHidden(task.require) : {};
  if (trials.length > 0) return trials.map((trial, at) => ({ title: `Trial ${at + 1}`, cells, input: inputOf(trial) }));
  return [{ title: task.kind === 'reverse' ? 'The target' : undefined, cells }];
}
