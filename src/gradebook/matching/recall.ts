/**
 * Finds whom a stored decision is about. The gradebook that it was made with may since have been saved by Excel,
 * swapped for another kind or removed, so a key alone will not do. In doubt a decision finds nobody, and is reported.
 */
import { foldId } from '../../exercises/seed.ts';
import { nameKey } from '../../words/names.ts';
import type { Decisions, HandMark } from '../decisions.ts';
import { groupBy } from '../group.ts';
import type { HandIn } from '../intake/intake.ts';
import { senderKey } from '../intake/sender.ts';
import type { RosterEntry } from '../lms/gradebook.ts';
import { looseId } from './ids.ts';
import { legibleName, namesAgree, namesOverlap } from './names.ts';
import { typedId } from './owners.ts';
import type { RosterIndex } from './roster-index.ts';

type Match = Decisions['matches'][number];

/** Someone who gets a mark, or should. */
export interface Owner {
  readonly key: string;
  readonly entry?: RosterEntry;
  readonly handIns: HandIn[];
  /** For someone who is known only because a file was matched to them. */
  readonly match?: Match;
}

/** A key for someone whose id alone does not tell them from the rest. */
export function personKey(handIn: HandIn): string {
  return handIn.sender ? senderKey(handIn.sender) : signatureOf(handIn);
}

function signatureOf(handIn: HandIn): string {
  return `${typedId(handIn)} (${foldId(handIn.submission.student.name)})`;
}

/** Every key that they would have with another gradebook or with none. Some may be another's too. */
export function keysOf({ key, entry, handIns }: Owner): string[] {
  const typed = handIns.flatMap((handIn) => [personKey(handIn), typedId(handIn)]);
  return [...new Set([key, ...(entry?.ids.map(foldId) ?? []), ...typed])];
}

function nameOf({ entry, handIns: [first], match }: Owner): string {
  return entry ? legibleName(entry) : (match?.name ?? first?.submission.student.name ?? '');
}

function only<Item>(items: Iterable<Item>): Item | undefined {
  const [item, ...others] = new Set(items);
  return others.length === 0 ? item : undefined;
}

/** Whom a file was matched to by hand, and whether only their name says so. */
export function recallMatch(
  { student, ids = [], name = '' }: Match,
  owners: readonly Owner[],
  index: RosterIndex,
): { owner: Owner; isByName?: boolean } | undefined {
  const key = student ?? '';
  const rowOwners = (entries: readonly RosterEntry[]): Owner[] =>
    owners.filter(({ entry }) => entry && entries.includes(entry));
  const withKey = owners.filter((owner) => owner.key === key || owner.key === foldId(key));
  const withAny = (wanted: readonly string[]): Owner[] =>
    owners.filter((owner) => [...keysOf(owner), ...(owner.match?.ids ?? [])].some((each) => wanted.includes(each)));
  const searches = [
    () => withKey,
    () => rowOwners([...index.withId(key), ...index.withNumber(key)]),
    () => (name ? withAny([key, ...ids]) : withAny([key]).filter(({ entry }) => entry)),
    // With no name to bear it out, the id of one system could be taken for a classmate's in another.
    () =>
      rowOwners(ids.flatMap((id) => [...index.withId(id), ...index.withNumber(id)])).filter(
        (each) => name && nameOf(each),
      ),
  ];
  for (const search of searches) {
    const owner = only(search().filter((each) => namesAgree(name, nameOf(each))));
    if (owner) return { owner };
  }
  const renamed = withKey.find((owner) => namesOverlap(name, nameOf(owner)));
  if (renamed) return { owner: renamed };

  // A namesake whose id is of the same kind, and differs, is someone else.
  const kindOf = (id: string): string =>
    id.includes('@')
      ? '@'
      : foldId(id)
          .replace(/\p{L}+/gu, 'a')
          .replace(/\d+/g, '9');
  const kinds = new Set([key, ...ids].map(kindOf));
  const namesake = only(owners.filter((owner) => name && nameKey(nameOf(owner)) === nameKey(name)));
  const theirIds = namesake?.entry?.ids ?? namesake?.handIns.map(typedId) ?? [];
  return namesake && !theirIds.some((id) => kinds.has(kindOf(id))) ? { owner: namesake, isByName: true } : undefined;
}

/** The file, with its sender if it has one, and whom it is signed by. No gradebook has a say in it. */
export function workOf(handIn: HandIn): string {
  return `${handIn.key} signed ${signatureOf(handIn)}`;
}

const WORK = /^(\w+(?:@(.*?))?) signed (.*?) \((.*)\)$/s;

/** Returns a function that says whose a mark by hand is. A group's is that of each member. */
export function recallMarks(
  owners: readonly Owner[],
  byHand: ReadonlyMap<string, unknown>,
  index: RosterIndex,
): (mark: HandMark) => Owner[] {
  const held = owners.flatMap((owner) => owner.handIns.map((handIn) => ({ owner, handIn })));
  const automatic = held.filter(({ handIn }) => !byHand.has(handIn.key));
  const byFile = groupBy(held, ({ handIn }) => handIn.key);
  const bySender = groupBy(automatic, ({ handIn: { sender } }) => sender && senderKey(sender));
  const byTypedId = groupBy(automatic, ({ handIn }) => typedId(handIn));
  const byKey = groupBy(
    owners.flatMap((owner) => keysOf(owner).map((key) => ({ key, owner }))),
    ({ key }) => key,
  );

  /** Version 1 of the marks file names a student by their key alone. */
  const withKey = (key: string): Owner | undefined => {
    const holders = (wanted: string): Owner[] => byKey.get(wanted)?.map(({ owner }) => owner) ?? [];
    const keyed = (wanted: string): Owner[] => holders(wanted).filter((owner) => owner.key === wanted);
    const near = index.withNumber(key).flatMap((entry) => keyed(entry.key));
    return (
      keyed(key)[0] ??
      only([...holders(key), ...near]) ??
      only(near.filter((each) => looseId(each.key) === looseId(key)))
    );
  };

  return ({ student, work }) => {
    if (work === undefined) return [withKey(student) ?? []].flat();
    const [, file = '', sender, id = '', name = ''] = WORK.exec(work) ?? [];
    const same = byFile.get(file) ?? (sender && !byHand.has(file) ? bySender.get(sender) : undefined);
    if (same || byHand.has(file)) return same?.map(({ owner }) => owner) ?? [];
    // A signature can be copied, so it links a sender's file to another only if the student's key does too.
    const signed = (byTypedId.get(id) ?? []).filter(
      ({ owner, handIn }) =>
        namesAgree(name, handIn.submission.student.name) &&
        (sender || handIn.sender ? withKey(student) === owner && !areRivals(sender, handIn) : true),
    );
    return [only(signed.map(({ owner }) => owner)) ?? []].flat();
  };
}

/** Two numbers of one LMS are two people. */
function areRivals(known: string | undefined, { sender }: HandIn): boolean {
  return Boolean(sender && /^\d+$/.test(sender.id) && new RegExp(`^${sender.lms}:\\d+$`).test(known ?? ''));
}
