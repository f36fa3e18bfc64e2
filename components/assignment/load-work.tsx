import { type JSX, useState } from 'react';
import { foldId } from '../../src/exercises/seed.ts';
import { decodeOrRefuse } from '../../src/input/text.ts';
import {
  answerSheet,
  attemptIn,
  attemptsForGaps,
  isAnswered,
  rowsUnlike,
  type SheetRow,
  withAnswersShown,
} from '../../src/storage/answer-sheet.ts';
import type { StudentWork, WorkCopy } from '../../src/storage/assignment-work.ts';
import { attemptsIn, readWork, refuseOversized } from '../../src/storage/work-file.ts';
import { countOf } from '../../src/words/numbers.ts';
import { Button } from '../ui/button.tsx';
import { FilePicker } from '../ui/file-picker.tsx';
import { Question } from '../ui/question.tsx';
import type { LocalAnswers } from './local-answers.ts';
import { nameRows } from './name-rows.ts';
import { takeSeat } from './tab-state.ts';

/** What has just been loaded, and for whom. */
export interface Loaded {
  studentKey: string;
  message: string;
  /** Puts back the answers that it replaced. */
  undo?: () => void;
}

interface LoadWorkProps {
  localAnswers: LocalAnswers;
  /** Who is working now, if anyone is. */
  student?: StudentWork;
  onLoaded: (loaded: Loaded) => void;
}

/** Brings in the file or the text that the page gave on another device. */
export function LoadWork({ localAnswers, student, onLoaded }: LoadWorkProps): JSX.Element {
  const { assignment } = localAnswers;
  const [pasted, setPasted] = useState('');
  const [problem, setProblem] = useState('');
  const [pending, setPending] = useState<{ copy: WorkCopy; text: string; clash: boolean }>();

  const clashesWith = (copy: WorkCopy): SheetRow[] => {
    const known = localAnswers.studentWithId(copy.id);
    return known ? rowsUnlike(answerSheet(assignment, known), copy).filter(isAnswered) : [];
  };

  const load = (copy: WorkCopy, { onlyGaps = false } = {}): void => {
    const before = localAnswers.admit(copy);
    const offered = attemptsIn(copy);
    const taken = (now: StudentWork): StudentWork['attempts'] =>
      onlyGaps ? attemptsForGaps(answerSheet(assignment, now), offered) : offered;
    const replaced = onlyGaps ? [] : clashesWith(copy).filter(({ item }) => Object.hasOwn(copy.answers, item.id));
    localAnswers.change(
      before,
      (now) =>
        withAnswersShown(
          assignment,
          onlyGaps ? now : { ...now, id: copy.id, name: copy.name || now.name, lastCopy: copy },
          taken(now),
        ),
      replaced.length > 0 ? 'Before a file was loaded over it' : undefined,
    );
    const undo = (): void => {
      const old = replaced.map((row) => attemptIn(row, before.id));
      const owner = localAnswers.find(before) ?? before;
      localAnswers.change(owner, (now) => withAnswersShown(assignment, now, old), 'Before loading a file was undone');
      onLoaded({ studentKey: before.key, message: `What you had for ${nameRows(replaced)} is back.` });
    };
    setPending(undefined);
    setPasted('');
    takeSeat(before);
    const message = `Loaded ${countOf(taken(before).length, 'answer')}.`;
    onLoaded({ studentKey: before.key, message, undo: replaced.length > 0 ? undo : undefined });
  };

  const offer = async (read: () => Promise<string> | string, where: string): Promise<void> => {
    setProblem('');
    setPending(undefined);
    try {
      const copy = readWork(await read(), assignment, where);
      const clashes = clashesWith(copy);
      const doubts = [
        student &&
          foldId(student.id) !== foldId(copy.id) &&
          `This is the work of ${copy.name}, id ${copy.id}, and loading it switches to that id. Yours stays saved under ${student.id}.`,
        clashes.length > 0 &&
          `This browser has different work for ${nameRows(clashes)}. An answer that only one of the two has is kept. Where both have one, which should stay?`,
      ].filter(Boolean);
      if (doubts.length > 0) setPending({ copy, text: doubts.join(' '), clash: clashes.length > 0 });
      else load(copy);
    } catch (error) {
      setProblem((error as Error).message);
    }
  };
  const offerFile = (file: File): Promise<void> =>
    offer(async () => {
      refuseOversized(file.size, file.name);
      return decodeOrRefuse(new Uint8Array(await file.arrayBuffer()), file.name);
    }, file.name);

  return (
    <section className="assignment-load stack" aria-labelledby="load--title">
      <h2 id="load--title">Moving between devices</h2>
      <p>Download your file on one device. On the other, open this same link and load the file, or its text.</p>
      <div>
        <FilePicker label="Load my file" onFiles={([file]) => file && void offerFile(file)} />
      </div>
      <details className="disclosure">
        <summary>Paste its text instead</summary>
        <div className="stack">
          <label className="field">
            <span className="field-label">The text that you copied</span>
            <textarea
              className="text-input assignment-code"
              rows={4}
              value={pasted}
              onChange={({ currentTarget }) => setPasted(currentTarget.value)}
            />
          </label>
          <div>
            <Button unavailable={!pasted.trim()} onClick={() => void offer(() => pasted, 'The pasted text')}>
              Load the text
            </Button>
          </div>
        </div>
      </details>
      {problem && (
        <p className="warning" role="alert">
          <b>Nothing was loaded, and nothing here has changed.</b> {problem}
        </p>
      )}
      {pending && (
        <Question text={pending.text}>
          <Button onClick={() => load(pending.copy)}>{pending.clash ? 'Use the file’s answers' : 'Load it'}</Button>
          {pending.clash && (
            <Button onClick={() => load(pending.copy, { onlyGaps: true })}>Keep this browser’s answers</Button>
          )}
          <Button onClick={() => setPending(undefined)}>Cancel</Button>
        </Question>
      )}
    </section>
  );
}
