import type { JSX } from 'react';
import { needsMaximum } from '../../../../src/gradebook/lms/columns.ts';
import { type Column, LMS_NAMES } from '../../../../src/gradebook/lms/gradebook.ts';
import { isGarbled, SAVE_AS_UTF8 } from '../../../../src/gradebook/lms/lost-letters.ts';
import { capitalised, countOf } from '../../../../src/words/numbers.ts';
import { Button } from '../../../ui/button.tsx';
import { Select } from '../../../ui/fields.tsx';
import { FilePicker } from '../../../ui/file-picker.tsx';
import { NumberField } from '../../../ui/number-field.tsx';
import { useOpening } from '../use-opening.tsx';
import { Source } from './source.tsx';
import type { Book } from './use-gradebook.ts';

const LARGEST_MAXIMUM = 1_000_000;

export function GradebookSource({ book }: { book: Book }): JSX.Element {
  const { file, gradebook, question } = book;
  const [refusal, attempt] = useOpening();
  const students = gradebook?.roster.filter(({ isTestStudent }) => !isTestStudent).length ?? 0;
  return (
    <Source
      title="Your gradebook (optional)"
      about="The export from Canvas, Brightspace or Blackboard, Moodle’s grading worksheet, or a class list, as CSV or .xlsx. Without one, you get a plain CSV, and nobody is listed as missing."
      loaded={
        gradebook && (
          <>
            <b>{countOf(students, 'student')}</b>, from {gradebook.file} ({LMS_NAMES[gradebook.lms]})
          </>
        )
      }
    >
      {(question ?? book.refusal) && (
        <p className="warning" role="alert">
          {book.refusal ?? `${file?.name}: ${question?.problem}. Choose it below.`}
        </p>
      )}
      <HowToRead book={book} />
      <ColumnToFill book={book} />
      <div className="button-group">
        <FilePicker label="Open the gradebook export" onFiles={([each]) => each && attempt(() => book.open(each))} />
        {file && <Button onClick={book.remove}>Remove the gradebook</Button>}
      </div>
      {refusal}
    </Source>
  );
}

function HowToRead({ book: { file, gradebook, question, hints, hint } }: { book: Book }): JSX.Element {
  const sheets = file?.sheets?.map(({ name }) => name) ?? [];
  const headings = question?.about === 'idColumn' ? question.choices : gradebook?.idColumn && gradebook.header;
  const sheet = gradebook?.sheet ?? hints.sheet;
  return (
    <>
      {sheets.length > 1 && (
        <Choice what="sheet" from={sheets} value={sheet} onChange={(name) => hint({ sheet: name })} />
      )}
      {headings && (
        <Choice
          what="column of ids"
          from={headings}
          value={gradebook?.idColumn}
          onChange={(idColumn) => hint({ ...hints, idColumn })}
        />
      )}
      {!gradebook && !question && hints.idColumn !== undefined && (
        <div className="button-group">
          <Button onClick={() => hint({ sheet: hints.sheet })}>Choose another column of ids</Button>
        </div>
      )}
    </>
  );
}

interface ChoiceProps {
  what: string;
  from: readonly string[];
  value?: string;
  onChange: (value: string) => void;
}

function Choice({ what, from, value, onChange }: ChoiceProps): JSX.Element {
  const options = [...new Set(from)].filter(Boolean).map((each) => ({ value: each, label: each }));
  return (
    <Select
      label={capitalised(what)}
      options={value ? options : [{ value: '', label: `Choose the ${what}…` }, ...options]}
      value={value ?? ''}
      onChange={(each) => each && onChange(each)}
    />
  );
}

function ColumnToFill({ book }: { book: Book }): JSX.Element | null {
  const { gradebook, suggested, picked, max, pick } = book;
  if (!gradebook || !pick) return null;
  const added = suggested && suggested.index === undefined ? [suggested] : [];
  const columns = [...added, ...gradebook.columns];
  // Two columns may have the same heading, so they are told apart by their places.
  const placeOf = ({ index }: Column): string => String(index ?? 'new');
  const options = columns.map((each) => ({ value: placeOf(each), label: describeColumn(each) }));
  const choose = (place: string): void => {
    const column = columns.find((each) => placeOf(each) === place);
    if (column) pick(column);
  };
  return (
    <>
      <Select
        label="Column to fill"
        options={picked ? options : [{ value: '', label: 'Choose a column…' }, ...options]}
        value={picked ? placeOf(picked) : ''}
        onChange={choose}
      />
      {!picked && <p className="warning">No one column is named after this assignment. Choose the one to fill.</p>}
      {picked && isGarbled(picked.heading) && (
        <p className="warning">The file is not in UTF-8, so this heading cannot be read. {SAVE_AS_UTF8}</p>
      )}
      {picked && !isGarbled(picked.heading) && needsMaximum(picked) && (
        <>
          <NumberField
            key={placeOf(picked)}
            decimal
            label="That column is out of"
            min={0.01}
            max={LARGEST_MAXIMUM}
            value={max}
            onChange={(typed) => pick(picked, typed)}
          />
          <p className={max ? 'field-label' : 'warning'}>
            The file does not give the column’s maximum. Marks are scaled to the one that you type here.
          </p>
        </>
      )}
    </>
  );
}

function describeColumn({ heading, index, max }: Column): string {
  if (index === undefined) return `${heading} (a new column)`;
  return max ? `${heading}, out of ${max}` : heading;
}
