import bank from 'virtual:gliderbook/bank';
import { Check, Eye, Plus } from 'lucide-react';
import { type JSX, useState } from 'react';
import { LEVELS } from '../../../src/exercises/exercise-schema.ts';
import { EXERCISE_KINDS, kindOf } from '../../../src/exercises/kinds/index.ts';
import { capitalised, countOf } from '../../../src/words/numbers.ts';
import { Button } from '../../ui/button.tsx';
import { Select } from '../../ui/fields.tsx';
import { ExerciseSummary } from './exercise-summary.tsx';
import { type Row, withBankExercise } from './model/entries.ts';
import { useOpenDraft } from './open-draft.ts';
import { Trial } from './trial.tsx';

export interface LessonName {
  readonly slug: string;
  readonly name: string;
}

interface BankPickerProps {
  lessons: readonly LessonName[];
  rows: readonly Row[];
  isFull: boolean;
  onRemove: (row: Row) => void;
  onDone: () => void;
}

/** The course's exercises, to filter, try and add. */
export function BankPicker({ lessons, rows, isFull, onRemove, onDone }: BankPickerProps): JSX.Element {
  const { changeEntries } = useOpenDraft();
  const [filter, setFilter] = useState({ lesson: '', kind: '', level: '' });
  const [lookingAt, setLookingAt] = useState<string>();
  const filters = [
    { field: 'lesson', options: lessons.map(({ slug, name }) => ({ value: slug, label: name })) },
    { field: 'kind', options: EXERCISE_KINDS.map((value) => ({ value, label: kindOf({ kind: value }).label })) },
    { field: 'level', options: LEVELS.map((value) => ({ value, label: capitalised(value) })) },
  ] as const;
  const shown = bank.filter((exercise) => filters.every(({ field }) => ['', exercise[field]].includes(filter[field])));

  return (
    <section className="compose-panel stack" aria-label="The bank">
      <div className="compose-fields">
        {filters.map(({ field, options }) => (
          <Select
            key={field}
            label={capitalised(field)}
            options={[{ value: '', label: `Any ${field}` }, ...options]}
            value={filter[field]}
            onChange={(value) => setFilter({ ...filter, [field]: value })}
          />
        ))}
        <p className="field-label" role="status">
          {shown.length === 0 ? 'No exercise matches.' : countOf(shown.length, 'exercise')}
        </p>
      </div>
      <ul className="compose-rows">
        {shown.map((exercise) => {
          const { id, title } = exercise;
          const row = rows.find(({ entry }) => entry.use === id);
          return (
            <li key={id} className="stack">
              <div className="compose-row-head">
                <div>
                  <h3>{title}</h3>
                  <ExerciseSummary exercise={exercise} fromBank />
                </div>
                <div className="button-group">
                  <Button
                    icon={Eye}
                    aria-label={`Look at ${title}`}
                    aria-expanded={lookingAt === id}
                    onClick={() => setLookingAt(lookingAt === id ? undefined : id)}
                  >
                    Look
                  </Button>
                  <Button
                    className="compose-add"
                    icon={row ? Check : Plus}
                    aria-label={`${row ? 'Added' : 'Add'} ${title}`}
                    aria-pressed={Boolean(row)}
                    unavailable={isFull && !row}
                    onClick={() => (row ? onRemove(row) : changeEntries((entries) => withBankExercise(entries, id)))}
                  >
                    {row ? 'Added' : 'Add'}
                  </Button>
                </div>
              </div>
              {lookingAt === id && <Trial exercise={exercise} seed={0} feedback="instant" />}
            </li>
          );
        })}
      </ul>
      <div className="control-row compose-bar compose-sticky">
        <p role="status">{countOf(rows.length, 'exercise')} in the assignment</p>
        <Button primary onClick={onDone}>
          Done
        </Button>
      </div>
    </section>
  );
}
