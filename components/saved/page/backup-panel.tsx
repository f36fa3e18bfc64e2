import { Download } from 'lucide-react';
import { type JSX, use, useState } from 'react';
import { mergedProgress } from '../../../src/storage/merge-progress.ts';
import { loadBackup, readBackup } from '../../../src/storage/read-backup.ts';
import type { Outcome } from '../../../src/storage/store/take-in.ts';
import { countOf, listOf } from '../../../src/words/numbers.ts';
import { Button } from '../../ui/button.tsx';
import { FilePicker } from '../../ui/file-picker.tsx';
import { backUp } from '../back-up.ts';
import { findRisk, RISKS } from '../lasting.ts';
import { progress } from '../progress.ts';
import { store } from '../store.ts';
import { type CourseNames, nameOf } from './names.ts';

const risk = findRisk();

function describeLoad(named: (outcome: Outcome) => string[]): string[] {
  const [added, known] = [named('added'), named('known')];
  const [beside, earlier] = [named('beside'), named('earlier')].map((names) =>
    listOf(names.map((name) => `“${name}”`)),
  );
  return [
    `The backup is loaded, with its progress: ${countOf(added.length, 'item')} added${known.length > 0 ? `, and ${known.length} already here` : ''}.`,
    beside && `The backup has a different ${beside}, so both are listed below.`,
    earlier &&
      `The backup has a different ${earlier}. What was here stands, with any gaps filled, and the backup’s is among its earlier versions.`,
  ].filter((line) => line) as string[];
}

/** Makes a backup and loads one, and says how far the browser can be trusted. */
export function BackupPanel({ course }: { course: CourseNames }): JSX.Element {
  const danger = use(risk);
  const [said, setSaid] = useState<readonly string[]>([]);
  const [failure, setFailure] = useState('');
  const attempt = (busy: string, job: () => Promise<string[]>): void => {
    setFailure('');
    setSaid([busy]);
    job().then(setSaid, (error: Error) => {
      setSaid([]);
      setFailure(error.message);
    });
  };
  const save = async (): Promise<string[]> => {
    await backUp();
    return ['The backup is among your downloads. Keep it somewhere other than this browser.'];
  };
  const load = async (file: File): Promise<string[]> => {
    const backup = await readBackup(file);
    const report = await loadBackup(store, backup);
    progress.update((now) => mergedProgress(now, backup.progress));
    if (store.fault) throw new Error('The backup was read, but this browser could not store it. Keep the file.');
    return describeLoad((wanted) =>
      report.flatMap(({ entry, outcome }) => (outcome === wanted ? nameOf(entry, course) : [])),
    );
  };

  return (
    <section className="demo" aria-label="Backup">
      <p>
        {danger ? <b>{RISKS[danger]}</b> : 'This browser has agreed to keep your work until you clear its data.'} One
        file backs it all up. Loading that, here or on another device, adds to what is there and overwrites nothing.
      </p>
      <div className="button-group">
        <Button primary icon={Download} onClick={() => attempt('Making the backup…', save)}>
          Back up my work
        </Button>
        <FilePicker
          label="Load a backup"
          onFiles={([file]) => attempt('Loading the backup…', () => load(file as File))}
        />
      </div>
      {failure && (
        <p className="warning" role="alert">
          {failure}
        </p>
      )}
      <div className="work-said" role="status">
        {said.map((line) => (
          <p key={line}>{line}</p>
        ))}
      </div>
    </section>
  );
}
