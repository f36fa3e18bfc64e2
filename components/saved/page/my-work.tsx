import { type JSX, useState } from 'react';
import { KINDS } from '../../../src/storage/kinds/index.ts';
import { type Entry, isWork, keyOf, MAX_REPLACED, MAX_VISITS } from '../../../src/storage/store/entry.ts';
import { useEntries } from '../use-documents.ts';
import { BackupPanel } from './backup-panel.tsx';
import { DocumentRow } from './document-row.tsx';
import { type CourseNames, nameOf } from './names.ts';
import { ProgressPanel } from './progress-panel.tsx';
import { RemoveWork } from './remove-work.tsx';

/** All that this browser keeps for the course. */
export function MyWork(course: CourseNames): JSX.Element {
  const entries = useEntries().filter(isWork);
  // A row that moved as it was changed, or vanished as it was deleted, would put another under the pointer.
  const [first] = useState(() => ({
    order: entries.map(keyOf),
    deleted: entries.filter(({ present }) => !present).map(keyOf),
  }));
  const place = (entry: Entry): number => first.order.indexOf(keyOf(entry));
  const sorted = entries.toSorted((a, b) => place(a) - place(b));
  const isFiledAsDeleted = (entry: Entry): boolean =>
    first.deleted.includes(keyOf(entry)) || (!entry.present && place(entry) < 0);
  const groups = [
    ...KINDS.map(({ kind, heading }) => ({
      heading,
      rows: sorted.filter((entry) => entry.kind === kind.name && !isFiledAsDeleted(entry)),
    })),
    { heading: 'Deleted', rows: sorted.filter(isFiledAsDeleted) },
  ].filter(({ rows }) => rows.length > 0);

  return (
    <>
      <BackupPanel course={course} />
      {groups.map(({ heading, rows }) => (
        <section key={heading} className="stack" aria-label={heading}>
          <h2>{heading}</h2>
          <ul className="work-list">
            {rows.map((entry) => (
              <DocumentRow key={keyOf(entry)} entry={entry} name={nameOf(entry, course)} />
            ))}
          </ul>
        </section>
      ))}
      <p className="field-label">
        {groups.length === 0 &&
          'Nothing is saved yet. Your answers, notebooks and patterns will be listed here, and so will any assignments, marks and lectures. '}
        Whatever replaces or deletes your work keeps the version before. Each item keeps its last {MAX_REPLACED} such
        versions, and how your last {MAX_VISITS} visits left it. The present version is never dropped.
      </p>
      <ProgressPanel lessons={course.lessons} />
      <RemoveWork entries={entries} />
    </>
  );
}
