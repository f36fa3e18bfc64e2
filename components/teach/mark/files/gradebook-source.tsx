import type { JSX } from 'react';
import { type Column, type Gradebook, LMS_NAMES } from '../../../../src/gradebook/lms/gradebook.ts';
import { countOf } from '../../../../src/words/numbers.ts';
import { Button } from '../../../ui/button.tsx';
import { FilePicker } from '../../../ui/file-picker.tsx';
import { Select } from '../../fields.tsx';
import { inMarkingRoom } from '../model/marking-room.ts';
import { useOpening } from '../use-opening.tsx';
import { Source } from './source.tsx';

export interface GradebookSourceProps {
  gradebook?: Gradebook;
  onGradebook: (gradebook: Gradebook | undefined) => void;
  column?: Column;
  /** The column that is used unless another is chosen. It may be a new one. */
  suggested?: Column;
  /** Absent until there is an assignment to choose a column for. */
  onColumn?: (column: Column) => void;
}

export function GradebookSource(props: GradebookSourceProps | { book: GradebookSourceProps }): JSX.Element {
  const { gradebook, onGradebook, column, suggested, onColumn } = 'book' in props ? props.book : props;
  const [refusal, attempt] = useOpening();
  const open = (file: File): void =>
    attempt(async () => onGradebook(await inMarkingRoom((room) => room.openGradebook(file))));
  const added = suggested && suggested.index === undefined ? [suggested] : [];
  const columns = [...added, ...(gradebook?.columns ?? [])];
  // Two columns may have the same heading, so they are told apart by their places.
  const placeOf = ({ index }: Column): string => String(index ?? 'new');
  const options = columns.map((each) => ({ value: placeOf(each), label: describeColumn(each) }));
  const choose = (place: string): void => {
    const picked = columns.find((each) => placeOf(each) === place);
    if (picked) onColumn?.(picked);
  };
  return (
    <Source
      title="Your gradebook (optional)"
      about="The CSV export from Canvas or Brightspace, Moodle’s grading worksheet, or a class list. Without one, you get a plain CSV, and nobody is listed as missing."
      loaded={
        gradebook && (
          <>
            <b>{countOf(gradebook.roster.length, 'student')}</b>, from {gradebook.file} ({LMS_NAMES[gradebook.lms]})
          </>
        )
      }
    >
      {gradebook && onColumn && (
        <Select
          label="Column to fill"
          options={column ? options : [{ value: '', label: 'Choose a column…' }, ...options]}
          value={column ? placeOf(column) : ''}
          onChange={choose}
        />
      )}
      <div className="button-group">
        <FilePicker label="Open the gradebook export" onFiles={([file]) => file && open(file)} />
        {gradebook && <Button onClick={() => onGradebook(undefined)}>Remove the gradebook</Button>}
      </div>
      {refusal}
    </Source>
  );
}

function describeColumn({ heading, index, max }: Column): string {
  if (index === undefined) return `${heading} (a new column)`;
  return max ? `${heading}, out of ${max}` : heading;
}
