import type { JSX } from 'react';
import { ANSWER_SCHEMAS, MAX_CODE_LENGTH } from '../../src/exercises/answer-schema.ts';
import type { Task } from '../../src/exercises/task.ts';
import { formatRule } from '../../src/life/rule.ts';
import { CodeListing } from './code/lazy.tsx';
import { codeIn, drawingIn, ruleIn, textIn } from './read-answer.ts';
import { Replay } from './replay.tsx';
import './exercise.css';

/** An answer to look at and not to change: a board as a simulator, code as a listing, and anything else as text. */
export function AnswerView({ task, answer }: { task: Task; answer: unknown }): JSX.Element {
  const code = task.kind === 'code' ? codeIn(answer) : undefined;
  // Past the limit it may be too long to colour.
  if (code !== undefined)
    return code.length > MAX_CODE_LENGTH ? <pre className="answer-text">{code}</pre> : <CodeListing code={code} />;
  const cells = drawingIn(answer, task);
  if (cells && task.board) return <Replay scene={{ ...task.board, cells }} />;
  return <p className="answer-text">{answerInWords(task, answer) ?? 'There is no answer that can be shown.'}</p>;
}

function answerInWords(task: Task, answer: unknown): string | undefined {
  if (task.kind === 'text') return textIn(answer);
  if (task.kind === 'choice') return task.options[ANSWER_SCHEMAS.choice.safeParse(answer).data?.choice ?? -1];
  const rule = ruleIn(answer);
  if (rule) return formatRule(rule);
  const said = ANSWER_SCHEMAS.classification.safeParse(answer).data;
  if (!said || task.kind !== 'classify') return undefined;
  const parts = {
    kind: `Kind: ${said.kind?.replace('-', ' ') ?? 'not given'}.`,
    period: `Period: ${said.period ?? 'not given'}.`,
    speed: `Moves ${said.dx ?? 0} to the right and ${said.dy ?? 0} down in each period.`,
  };
  return task.ask.map((part) => parts[part]).join(' ');
}
