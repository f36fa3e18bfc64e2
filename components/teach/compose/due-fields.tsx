import { type JSX, useMemo, useState } from 'react';
import type { AssignmentFile } from '../../../src/exercises/assignment.ts';
import { describeDue, readDue } from '../../../src/exercises/due.ts';
import { Refusal } from '../../../src/life/errors.ts';
import { Field } from '../../ui/field.tsx';
import { Select } from '../../ui/fields.tsx';
import { WHERE, withoutPlace } from './model/entries.ts';
import { useOpenDraft } from './open-draft.ts';

const END_OF_DAY = '23:59';

/** A day, a time and a zone, and then the same in words, so that what students will read is plain. */
export function DueFields({ file }: { file: AssignmentFile }): JSX.Element {
  const { changeFile } = useOpenDraft();
  const { timeZone = Intl.DateTimeFormat().resolvedOptions().timeZone } = file;
  const [day = '', savedTime] = file.due?.split('T') ?? [];
  // A time can be typed before its day, and is empty while it is half typed.
  const [typedTime, setTypedTime] = useState(savedTime ?? END_OF_DAY);
  const time = typedTime && (savedTime ?? typedTime);
  const zones = useMemo(
    () =>
      [...new Set([timeZone, 'UTC', ...Intl.supportedValuesOf('timeZone')])]
        .sort()
        .map((value) => ({ value, label: value.replaceAll('_', ' ') })),
    [timeZone],
  );

  const setDue = (newDay: string, newTime: string): void => {
    setTypedTime(newTime);
    changeFile({ due: newDay ? `${newDay}T${newTime || END_OF_DAY}` : undefined, timeZone });
  };

  return (
    <>
      <div className="compose-fields">
        <Field
          label="Due date (optional)"
          type="date"
          max="9999-12-31"
          value={day}
          onChange={(newDay) => setDue(newDay, time)}
        />
        <Field label="Time" type="time" value={time} onChange={(newTime) => setDue(day, newTime)} />
        <Select
          label="Time zone"
          options={zones}
          value={timeZone}
          onChange={(zone) => changeFile({ timeZone: zone })}
        />
      </div>
      <p className="field-label">
        <b>{dueInWords(file)}</b> A due date never locks the page. Late work is reported when you mark, from the times
        that your LMS gives.
      </p>
    </>
  );
}

function dueInWords(file: AssignmentFile): string {
  try {
    const due = readDue(file, WHERE);
    if (!due) return 'There is no due date.';
    return `Due ${describeDue(due)}${due.instant < Date.now() ? ', which has already passed' : ''}.`;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return withoutPlace(error.message);
  }
}
