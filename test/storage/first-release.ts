import { readFileSync } from 'node:fs';
import { parse } from 'devalue';

const textOf = (name) => readFileSync(`test/fixtures/released/${name}`, 'utf8');

/** What the first release left in a browser, by key, as if the course were served from `base`. */
export function firstReleaseStorage(base = '/course/') {
  const moved = (records) =>
    Object.fromEntries(Object.entries(records).map(([key, value]) => [key.replace(':/course/:', `:${base}:`), value]));
  return { local: moved(JSON.parse(textOf('local-storage.json'))), lab: moved(parse(textOf('indexed-db.json'))) };
}

/** The same by name, as the migration takes it. */
export function firstReleaseByName() {
  const { local, lab } = firstReleaseStorage();
  const { 'gliderbook:theme': _, ...all } = { ...local, ...lab };
  return Object.fromEntries(
    Object.entries(all).map(([key, value]) => [key.replace('gliderbook:/course/:', ''), value]),
  );
}
