import { Download, Trash2 } from 'lucide-react';
import { type JSX, useState } from 'react';
import { storageKey } from '../../../src/storage/storage-key.ts';
import { type Entry, latestOf } from '../../../src/storage/store/entry.ts';
import { listOf } from '../../../src/words/numbers.ts';
import { Button } from '../../ui/button.tsx';
import { Choice } from '../../ui/choice.tsx';
import { Question } from '../../ui/question.tsx';
import { backUp } from '../back-up.ts';
import { localNames } from '../local-names.ts';
import { progress } from '../progress.ts';
import { otherTabs, store } from '../store.ts';

const EVERYONE = 'Everyone’s';

async function removeWork(includes: (entry: Entry) => boolean): Promise<boolean> {
  await store.refresh();
  for (const { kind, id } of store.entries.filter(includes))
    store.change({ kind, id }, () => ({ kind, id, earlier: [] }));
  for (const name of localNames()) localStorage.removeItem(storageKey(name));
  progress.forget();
  const isRemoved = await store.flush();
  otherTabs.postMessage('removed');
  return isRemoved;
}

/** Takes one person's work off a shared computer. Only answers to assignments say whose they are. */
export function RemoveWork({ entries }: { entries: readonly Entry[] }): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const [whose, setWhose] = useState<string>();
  const [said, setSaid] = useState('');
  const owners = [...new Set(entries.flatMap(({ present }) => present?.owner ?? []))];
  const mustChoose = owners.length > 1;
  const isUndecided = mustChoose && whose === undefined;
  // By who stays, so that what a student left under a mistyped id goes too.
  const spared = mustChoose && whose !== EVERYONE ? owners.filter((owner) => owner !== whose) : [];
  const includes = (entry: Entry): boolean => !spared.includes(latestOf(entry)?.owner ?? '');

  const ask = (asking: boolean): void => {
    setAsking(asking);
    setWhose(undefined);
    setSaid('');
  };
  const save = (): Promise<void> =>
    backUp(includes).then(
      () => setSaid('The backup is among your downloads. Take it with you, and delete it from this computer.'),
      (error: Error) => setSaid(`The backup could not be made. ${error.message}`),
    );
  const remove = async (): Promise<void> => {
    const isRemoved = await removeWork(includes);
    ask(false);
    setSaid(
      isRemoved
        ? 'Your work has been removed from this browser.'
        : 'The browser would not remove it. Clear its data for this site.',
    );
  };

  const answers = owners.length === 1 ? `, the answers of ${listOf(owners)} among them` : '';
  return (
    <section className="stack" aria-label="On a shared computer">
      <h2>On a shared computer</h2>
      <p>The next person to use this browser can see and change all of this. Remove it before you go.</p>
      {isAsking ? (
        <Question text={`This removes your progress and the items above for good${answers}. Take a backup first.`}>
          {mustChoose && (
            <Choice
              legend="Several students have answers here. Whose are to go?"
              options={[...owners, EVERYONE].map((value) => ({ value, label: value }))}
              value={whose ?? null}
              onChange={setWhose}
            />
          )}
          <Button primary icon={Download} unavailable={isUndecided} onClick={() => void save()}>
            Back up first
          </Button>
          <Button icon={Trash2} unavailable={isUndecided} onClick={() => void remove()}>
            Remove it for good
          </Button>
          <Button onClick={() => ask(false)}>Keep it</Button>
        </Question>
      ) : (
        <div className="button-group">
          <Button icon={Trash2} onClick={() => ask(true)}>
            Remove my work from this browser
          </Button>
        </div>
      )}
      <p className="work-said" role="status">
        {said}
      </p>
    </section>
  );
}
