import type { JSX } from 'react';
import { rule as kind } from '../../../../src/exercises/kinds/rule/kind.ts';
import type { Task } from '../../../../src/exercises/task.ts';
import { isAlive } from '../../../../src/life/pattern.ts';
import { formatRule, parseRule, type Rule, ruleOf } from '../../../../src/life/rule.ts';
import { countNeighbours } from '../../../../src/life/step.ts';
import { EDGE_NAMES } from '../../../../src/words/board.ts';
import { Board } from '../../../simulator/board/board.tsx';
import { Picture } from '../../../simulator/board/picture.tsx';
import { BoardAsText } from '../../../simulator/controls/help.tsx';
import { Counts } from '../../../simulator/layers/counts.tsx';
import { RuleSwitches } from '../../../simulator/rule-switches.tsx';
import type { EditorProps } from '../../editors/editor-props.ts';
import { NO_CLUES } from '../../editors/roomy-board.tsx';
import { unlessRefused } from '../../read-answer.ts';

const NO_RULE = ruleOf([], []);

/** The evidence as pairs of boards, with the counts written in, and the rule as switches. */
export function Editor({ task: { board, evidence }, answer, onAnswer }: EditorProps<'rule'>): JSX.Element {
  const rule = ruleIn(answer) ?? NO_RULE;
  const { world, view } = board;
  const pairs = evidence.map((pair, index) => ({ ...pair, name: evidence.length > 1 ? `Pair ${index + 1}: ` : '' }));
  return (
    <>
      {pairs.map(({ before, after, name }) => (
        <div key={name} className="stages rule-evidence">
          <div className="stage">
            <p className="stage-title">{name}Before</p>
            <Board
              scene={{ ...board, cells: before }}
              label={`${name}Before`}
              keys={NO_CLUES}
              describeCell={(cell, alive) =>
                `${alive ? 'live' : 'dead'}, count ${countNeighbours(before, world.edges).get(cell) ?? 0}, ${isAlive(after, cell) ? 'live' : 'dead'} after`
              }
            >
              <Counts board={{ cells: before, past: [], world }} view={view} overChanges={false} />
            </Board>
          </div>
          <div className="stage">
            <p className="stage-title">One step later</p>
            <Board scene={{ ...board, cells: after }} label={`${name}One step later`} keys={NO_CLUES} />
          </div>
        </div>
      ))}
      <p className="readout">
        <span>The numbers are neighbour counts</span>
        <span className="edge-rule">{EDGE_NAMES[world.edges.kind]}</span>
      </p>
      <BoardAsText
        boards={evidence.flatMap(({ before, after }) => [before, after].map((cells) => ({ cells, world })))}
        summary="The boards in words, before and then after"
        nameless
      />
      <RuleSwitches rule={rule} onChange={(changed) => onAnswer({ rule: formatRule(changed) })} />
      <p>
        Your rule: <b>{formatRule(rule)}</b>
      </p>
    </>
  );
}

export function showAnswer(_: Task<'rule'>, answer: unknown): string | undefined {
  const rule = ruleIn(answer);
  return rule && formatRule(rule);
}

export function showGiven({ board: { view, world }, evidence }: Task<'rule'>): JSX.Element {
  return (
    <div className="rule-pairs">
      {evidence.flatMap((pair) =>
        (['before', 'after'] as const).map((when) => (
          <figure key={JSON.stringify([when, pair.before])}>
            <Picture cells={pair[when]} view={view} edges={world.edges} label={`The board ${when} a step`} />
            <figcaption className="field-label">{when === 'before' ? 'Before' : 'After'}</figcaption>
          </figure>
        )),
      )}
    </div>
  );
}

function ruleIn(answer: unknown): Rule | undefined {
  const { data } = kind.answer.schema.safeParse(answer);
  return data && unlessRefused(() => parseRule(data.rule));
}
