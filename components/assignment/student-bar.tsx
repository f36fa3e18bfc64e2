import { Undo2 } from 'lucide-react';
import { type JSX, useEffect, useRef, useState } from 'react';
import type { AnswerSheet } from '../../src/storage/answer-sheet.ts';
import { Button } from '../ui/button.tsx';
import { CorrectDetails } from './correct-details.tsx';
import type { Loaded } from './load-work.tsx';
import type { LocalAnswers } from './local-answers.ts';
import { takeSeat } from './tab-state.ts';

interface StudentBarProps {
  localAnswers: LocalAnswers;
  sheet: AnswerSheet;
  loaded?: Loaded;
}

/** Whose work this is, and the two ways to change that. */
export function StudentBar({ localAnswers, sheet, loaded }: StudentBarProps): JSX.Element {
  const { student } = sheet;
  const [correcting, setCorrecting] = useState(false);
  const who = useRef<HTMLParagraphElement>(null);
  // The form that had the focus has gone.
  useEffect(() => {
    if (!correcting) who.current?.focus();
  }, [correcting, loaded]);

  return (
    <section className="assignment-student" aria-label="Your details">
      <div className="control-row">
        <p ref={who} tabIndex={-1}>
          Working as <b>{student.name || 'a student with no name'}</b>, id <b>{student.id}</b>. {loaded?.message}
        </p>
        <div className="button-group">
          {loaded?.undo && (
            <Button icon={Undo2} onClick={loaded.undo}>
              Undo loading
            </Button>
          )}
          <Button aria-expanded={correcting} onClick={() => setCorrecting(!correcting)}>
            Correct my details
          </Button>
          <Button onClick={() => takeSeat(null)}>I am a different student</Button>
        </div>
      </div>
      {correcting && <CorrectDetails localAnswers={localAnswers} sheet={sheet} onDone={() => setCorrecting(false)} />}
    </section>
  );
}
