import { History } from 'lucide-react';
import { type JSX, useRef, useState } from 'react';
import { withBase } from '../../../src/site/with-base.ts';
import { DAMAGED, kindNamed } from '../../../src/storage/kinds/index.ts';
import { type EarlierVersion, type Entry, latestOf, type Version } from '../../../src/storage/store/entry.ts';
import { countOf } from '../../../src/words/numbers.ts';
import { Button } from '../../ui/button.tsx';
import { Field } from '../../ui/field.tsx';
import { Question } from '../../ui/question.tsx';
import { documentsOf } from '../store.ts';
import { when } from './names.ts';

/** One document, and all that can be done to it. */
export function DocumentRow({ entry, name }: { entry: Entry; name: string }): JSX.Element {
  const { id, present, earlier } = entry;
  const kind = kindNamed(entry.kind) ?? { ...DAMAGED, name: entry.kind };
  const documents = documentsOf(kind);
  const { summary, owner, savedAtMs } = latestOf(entry) as Version;
  const [panel, setPanel] = useState<'rename' | 'versions' | 'erase'>();
  const [typed, setTyped] = useState('');
  const [said, setSaid] = useState('');
  const row = useRef<HTMLLIElement>(null);

  const finish = (words = ''): void => {
    setPanel(undefined);
    setSaid(words);
    // The button that was pressed may be gone.
    row.current?.focus();
  };
  const toggle = (wanted: typeof panel): void => {
    setTyped(name);
    setSaid('');
    setPanel(panel === wanted ? undefined : wanted);
  };
  const rename = async (): Promise<void> => {
    await documents.load(id);
    if (typed.trim()) documents.rename(id, typed.trim());
    finish();
  };
  const duplicate = async (): Promise<void> => {
    await documents.load(id);
    if (documents.get(id) === undefined) return finish('It cannot be read, so it cannot be copied.');
    finish(
      documents.duplicate(id) ? 'The copy is at the top of this list.' : 'The copy is among its earlier versions.',
    );
  };
  const bringBack = async (version?: EarlierVersion): Promise<void> => {
    await documents.restore(id, version);
    finish(present ? 'That version is back. The one that it replaced is among the earlier versions.' : 'It is back.');
  };
  const remove = (): void => {
    documents.remove(id);
    finish('Deleted. You can bring it back at any time.');
  };

  return (
    <li ref={row} tabIndex={-1} className="work-row stack" data-deleted={!present || undefined}>
      <div className="work-head">
        <div>
          <h3>{name}</h3>
          <p className="field-label">{[owner, summary, when(savedAtMs)].filter(Boolean).join(' · ')}</p>
        </div>
        <div className="button-group">
          {present ? (
            <>
              {kind.pathOf !== DAMAGED.pathOf && (
                <a className="button" href={withBase(kind.pathOf(id))} aria-label={`Open ${name}`}>
                  Open
                </a>
              )}
              <Button aria-label={`Rename ${name}`} aria-expanded={panel === 'rename'} onClick={() => toggle('rename')}>
                Rename
              </Button>
              <Button aria-label={`Duplicate ${name}`} onClick={() => void duplicate()}>
                Duplicate
              </Button>
              <Button aria-label={`Delete ${name}`} onClick={remove}>
                Delete
              </Button>
            </>
          ) : (
            <>
              <Button aria-label={`Bring back ${name}`} onClick={() => void bringBack()}>
                Bring back
              </Button>
              <Button aria-label={`Delete for good: ${name}`} onClick={() => toggle('erase')}>
                Delete for good
              </Button>
            </>
          )}
          {earlier.length > (present ? 0 : 1) && (
            <Button icon={History} aria-expanded={panel === 'versions'} onClick={() => toggle('versions')}>
              {countOf(earlier.length, 'earlier version')}
            </Button>
          )}
        </div>
      </div>
      {panel === 'rename' && (
        <form className="work-rename" action={rename} onKeyDown={({ key }) => key === 'Escape' && finish()}>
          <Field label="New name" autoFocus required value={typed} onChange={setTyped} />
          <Button primary type="submit">
            Save the name
          </Button>
        </form>
      )}
      {panel === 'versions' && (
        <ol className="work-versions" aria-label={`Earlier versions of ${name}`}>
          {earlier.map((version) => (
            <li key={version.stamp} className="work-head">
              <p>
                {version.why ?? 'As an earlier visit left it'}
                <span className="field-label">
                  {[version.name !== latestOf(entry)?.name && version.name, version.summary, when(version.savedAtMs)]
                    .filter(Boolean)
                    .join(' · ')}
                </span>
              </p>
              <Button onClick={() => void bringBack(version)}>Bring this back</Button>
            </li>
          ))}
        </ol>
      )}
      {panel === 'erase' && (
        <Question text={`Delete “${name}” and all its versions for good? This cannot be undone.`}>
          <Button onClick={() => finish()}>Keep it</Button>
          <Button onClick={() => documents.erase(id)}>Delete it for good</Button>
        </Question>
      )}
      <p className="work-said" role="status">
        {said}
      </p>
    </li>
  );
}
