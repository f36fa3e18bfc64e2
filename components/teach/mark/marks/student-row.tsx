import type { JSX } from 'react';
import type { AssignmentItem } from '../../../../src/exercises/assignment.ts';
import { labelOf } from '../../../../src/gradebook/matching/matching.ts';
import type { Mark, Row } from '../model/report.ts';
import { useResults } from '../model/results-context.ts';

export function StudentRow({ row, onAnswer }: { row: Row; onAnswer: (exercise: string) => void }): JSX.Element {
  const { report, gradebook, openStudent } = useResults();
  const { items } = report.assignment;
  return (
    <tr>
      <th scope="row">
        <button type="button" className="mark-link" onClick={() => openStudent(row.key)}>
          {row.name || row.id}
        </button>{' '}
        <small>
          {row.name && row.id} {row.lateness === 'late' && <span className="mark-flag">Late</span>}{' '}
          {gradebook && !row.inGradebook && <span className="mark-flag">Not in the gradebook</span>}
        </small>
      </th>
      <td className="mark-total">
        {row.score ?? <small>{row.status === 'missing' ? 'Missing' : 'Needs review'}</small>}
        {row.score !== null && <span className="mark-phone-only"> of {row.maxScore}</span>}
      </td>
      {items.map((item, index) => {
        const mark = row.marks[index];
        const look = mark && lookOf(mark, item);
        return (
          <td key={item.id} className="mark-answer" data-number={index + 1}>
            {look && (
              <button
                type="button"
                data-tone={look.tone}
                aria-label={`${look.words}: exercise ${index + 1}, ${labelOf(row)}`}
                onClick={() => onAnswer(item.id)}
              >
                {look.sign}
              </button>
            )}
          </td>
        );
      })}
    </tr>
  );
}

function lookOf(
  { status, score, decidedBy, checkerChanged }: Mark,
  { points }: AssignmentItem,
): Record<'sign' | 'words' | 'tone', string> {
  if (decidedBy === 'drop') return { sign: '·', words: 'Dropped', tone: 'blank' };
  if (score === null) return { sign: '?', words: 'Needs review', tone: 'review' };
  if (status === 'unanswered') return { sign: '–', words: 'Not answered', tone: 'blank' };
  if (checkerChanged)
    return { sign: `${score}*!`, words: `${score} of ${points}, by hand, and the checker has changed`, tone: 'review' };
  const tone = score === points ? 'full' : 'short';
  return decidedBy === 'hand'
    ? { sign: `${score}*`, words: `${score} of ${points}, by hand`, tone }
    : { sign: String(score), words: `${score} of ${points}`, tone };
}
