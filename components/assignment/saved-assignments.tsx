import type { JSX } from 'react';
import { hasAnswers } from '../../src/storage/assignment-work.ts';
import { ANSWERS } from '../../src/storage/kinds/answers.ts';
import { countOf } from '../../src/words/numbers.ts';
import { documentsOf } from '../saved/store.ts';
import { useDocuments } from '../saved/use-documents.ts';

/** The assignments that someone has begun here, each by the link that was last used. It names no student. */
export default function SavedAssignments(): JSX.Element | null {
  const all = useDocuments(documentsOf(ANSWERS))
    .filter(({ value }) => hasAnswers(value.student))
    .map(({ id, value }) => ({ ...value, assignment: id.split('/')[0] }));
  const begun = all
    .filter((work) => work === all.find(({ assignment }) => assignment === work.assignment))
    .sort((a, b) => a.title.localeCompare(b.title, 'en', { numeric: true }));
  if (begun.length === 0) return null;
  return (
    <section className="stack">
      <h2>Work saved in this browser</h2>
      <ul className="assignment-saved">
        {begun.map(({ assignment, title, fragment }) => (
          <li key={assignment}>
            <a href={`#${fragment}`}>{title}</a>
            <span className="assignment-note">
              {countOf(all.filter((work) => work.assignment === assignment).length, 'student')}
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}
