import { type JSX, type ReactNode, useState } from 'react';
import type { Decision } from '../../../../src/gradebook/index.ts';
import { labelOf, matchTo } from '../../../../src/gradebook/matching/matching.ts';
import { formatNumber } from '../../../../src/words/numbers.ts';
import { Button } from '../../../ui/button.tsx';
import { Field } from '../../../ui/field.tsx';
import type { Report } from '../model/report.ts';
import { useResults } from '../model/results-context.ts';
import { searchFor } from '../model/search.ts';

const MOST_OFFERED = 6;

/** `student` is a key in the report, or an id that is not there yet, or null to set the file aside. */
function decisionFor({ rows }: Report, handIn: string, student: string | null): Decision {
  const row = rows.find(({ key }) => key === student);
  return row ? matchTo(row, handIn) : { kind: 'match', handIn, student };
}

/** The ways to say whose a file is. The children are more buttons, which go first. */
export function MatchFile({ handIn, children }: { handIn: string; children?: ReactNode }): JSX.Element {
  const { report, gradebook, decide } = useResults();
  const [isOpen, setOpen] = useState(false);
  const give = (student: string | null): void => {
    setOpen(false);
    decide([decisionFor(report, handIn, student)]);
  };
  // Those with no submission come first, since a stray file is most often theirs.
  const candidates = (): Candidate[] =>
    report.rows
      .filter(({ inGradebook }) => inGradebook || !gradebook)
      .toSorted((a, b) => Number(Boolean(a.counted)) - Number(Boolean(b.counted)))
      .map((row) => ({ key: row.key, label: labelOf(row), note: row.counted ? 'has a submission' : 'missing' }));
  return (
    <>
      <div className="button-group">
        {children}
        <Button aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          Match to a student
        </Button>
        <Button onClick={() => give(null)}>Set aside</Button>
      </div>
      {isOpen && (
        <Finder
          label="Whose is it? Type a name or id"
          candidates={candidates()}
          takesNewId={!gradebook}
          onPick={give}
        />
      )}
    </>
  );
}

/** The other way round: finds the file of a student who seems to have none. */
export function FindFile({ student }: { student: string }): JSX.Element {
  const { report, decide } = useResults();
  const [isOpen, setOpen] = useState(false);
  const candidates = (): Candidate[] => {
    const owners = new Map(
      report.rows.flatMap((row) => (row.inGradebook ? row.handIns.map(({ key }) => [key, labelOf(row)] as const) : [])),
    );
    return report.files
      .toSorted((a, b) => Number(owners.has(a.key)) - Number(owners.has(b.key)))
      .map(({ key, file, typed }) => ({
        key,
        label: `${file}, signed ${labelOf(typed)}`,
        note: owners.has(key) ? `now matched to ${owners.get(key)}` : 'unmatched',
      }));
  };
  return (
    <>
      <div className="button-group">
        <Button aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          Find their file
        </Button>
      </div>
      {isOpen && (
        <Finder
          label="Which file is theirs? Type part of its name, or who signed it"
          candidates={candidates()}
          onPick={(handIn) => decide([decisionFor(report, handIn, student)])}
        />
      )}
    </>
  );
}

interface Candidate {
  readonly key: string;
  readonly label: string;
  readonly note: string;
}

interface FinderProps {
  label: string;
  candidates: readonly Candidate[];
  /** Offers what is typed as an id of its own. */
  takesNewId?: boolean;
  onPick: (key: string) => void;
}

function Finder({ label, candidates, takesNewId, onPick }: FinderProps): JSX.Element {
  const [typed, setTyped] = useState('');
  const matches = searchFor(typed);
  const found = candidates.filter((each) => matches(each.label));
  const more = found.length - MOST_OFFERED;
  return (
    <div className="stack mark-finder">
      <Field autoFocus label={label} type="search" maxLength={200} value={typed} onChange={setTyped} />
      {found.slice(0, MOST_OFFERED).map(({ key, label: name, note }) => (
        <button key={key} type="button" className="button" onClick={() => onPick(key)}>
          {name} <small className="field-label">{note}</small>
        </button>
      ))}
      {takesNewId && typed.trim() && (
        <Button onClick={() => onPick(typed.trim())}>{`The student whose id is “${typed.trim()}”`}</Button>
      )}
      <p className="field-label" role="status">
        {more > 0 && `And ${formatNumber(more)} more. Type to narrow the list.`}
        {found.length === 0 && 'Nothing in the list fits.'}
      </p>
    </div>
  );
}
