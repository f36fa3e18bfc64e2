import { foldId } from '../../exercises/seed.ts';
import { nameKey, wordsOf } from '../../words/names.ts';
import { groupBy } from '../group.ts';
import type { Sender } from '../intake/sender.ts';
import { foldHeading } from '../lms/cells.ts';
import type { Gradebook, RosterEntry } from '../lms/gradebook.ts';
import { asciiOf } from '../lms/lost-letters.ts';
import { caselessId, looseId } from './ids.ts';

type Lookup = (text: string) => RosterEntry[];

/** The rows of a gradebook, by each thing that may point to one. */
export interface RosterIndex extends Pick<Gradebook, 'lms' | 'columns' | 'sheet'> {
  withId: Lookup;
  /** Those whose id is the same but for leading zeros, which a spreadsheet drops. */
  withNumber: Lookup;
  withSenderId: Lookup;
  /** Those who have this whole name, as an LMS writes it into the name of a file. */
  withName(name: string, lms?: Sender['lms']): RosterEntry[];
  withWord: Lookup;
  /** The members of a group of this name, once for each column that lists one. */
  inGroup(name: string): RosterEntry[][];
}

/** An LMS leaves these out of a file's name. */
const groupKey = (name: string): string => foldId(name.replace(/[&<>"`|':\\/*?]/g, '').replace(/[\s_]+/g, ' '));

export function indexRoster(gradebook: Gradebook | undefined): RosterIndex {
  const { lms = 'plain', roster = [], columns = [], sheet } = gradebook ?? {};
  const lookup = (textsOf: (entry: RosterEntry) => readonly string[], fold: (text: string) => string): Lookup => {
    let groups: Map<string, { entry: RosterEntry }[]> | undefined;
    const pairsOf = (entry: RosterEntry): { key: string; entry: RosterEntry }[] =>
      [...new Set(textsOf(entry).map(fold))].filter(Boolean).map((key) => ({ key, entry }));
    return (text) => {
      groups ??= groupBy(roster.flatMap(pairsOf), ({ key }) => key);
      return groups.get(fold(text))?.map(({ entry }) => entry) ?? [];
    };
  };
  const firstOf =
    (...lookups: Lookup[]): Lookup =>
    (text) =>
      lookups.reduce<RosterEntry[]>((found, each) => (found.length > 0 ? found : each(text)), []);

  const beforeAt = ({ ids }: RosterEntry): string[] => ids.map((id) => id.replace(/@.*/, ''));
  const withWholeName = firstOf(
    lookup(({ name }) => [name], nameKey),
    // Some sites put the username before the name.
    lookup(({ name, ids }) => (name ? ids.map((id) => `${id} ${name}`) : []), nameKey),
  );
  const withGarbledName = lookup(
    ({ garbledName = '' }) => [garbledName],
    (name) => nameKey(asciiOf(name)),
  );
  // Canvas runs the family name and the given names together.
  const withCanvasName = lookup(
    ({ name }) => [name, name.replace(/^(.*) (\S+)$/, name.includes(',') ? '$&' : '$2$1')],
    foldHeading,
  );
  const groupColumns = (roster[0]?.groups ?? []).map((_, at) => lookup(({ groups }) => [groups?.[at] ?? ''], groupKey));
  return {
    lms,
    columns,
    sheet,
    withId: firstOf(
      ...[foldId, caselessId].flatMap((fold) => [
        lookup(({ id }) => [id], fold),
        lookup(({ ids }) => ids, fold),
        lookup(beforeAt, fold),
      ]),
    ),
    withNumber: firstOf(
      lookup(({ id }) => [id], looseId),
      lookup(({ ids }) => ids, looseId),
    ),
    withSenderId: firstOf(...[foldId, looseId].map((fold) => lookup(({ senderId = '' }) => [senderId], fold))),
    withName: (name, from) => [
      ...(from === 'canvas' ? firstOf(withWholeName, withCanvasName) : withWholeName)(name),
      ...(asciiOf(name) === name ? [] : withGarbledName(name)),
    ],
    withWord: lookup(({ name }) => wordsOf(name), String),
    inGroup: (name) => groupColumns.map((column) => column(name)).filter(({ length }) => length > 0),
  };
}
