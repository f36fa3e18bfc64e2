import type { Submission } from '../../exercises/submission.ts';
import { wordsOf } from '../../words/names.ts';
import type { Sender } from '../intake/sender.ts';
import { foldHeading } from '../lms/cells.ts';
import type { RosterEntry } from '../lms/gradebook.ts';
import { beginsLike, legibleName, namesAgree } from './names.ts';
import type { RosterIndex } from './roster-index.ts';

type Typed = Submission['student'];

/** Whom a gradebook knows a sender as. */
export interface Sent {
  /** Who it could be. It is empty for someone who is not in the gradebook. */
  readonly entries: readonly RosterEntry[];
  /** Whether they were found by an id of the LMS's, and not by name. */
  readonly isById?: boolean;
  readonly group?: string;
  /** The whole group, if the gradebook lists it. */
  readonly members?: readonly RosterEntry[];
}

/** Undefined if this gradebook has no way to tell. `typed` is whom their files are signed by, if any can be read. */
export function findSender(sender: Sender, typed: readonly Typed[], index: RosterIndex): Sent | undefined {
  const signed = typed.flatMap(({ id }) => [...index.withId(id), ...index.withNumber(id)]);
  const isSigner = (entry: RosterEntry): boolean =>
    signed.includes(entry) || typed.some(({ name }) => name && entry.name && namesAgree(name, entry.name));
  if (sender.lms === 'blackboard') return inBlackboard(sender, isSigner, index);
  if (sender.lms === index.lms && sender.lms !== 'brightspace' && /^\d+$/.test(sender.id))
    return byLmsId(sender, isSigner, index);

  const byName = (name: string): RosterEntry[] => {
    const named = index.withName(name, sender.lms);
    if (named.length === 0) return sender.lms === 'canvas' ? [] : byUsername(name, typed, index);
    // "Ann Alder" may as well be the Ann Marie Alder whose id is in the file.
    return [...new Set([...named, ...signed.filter((entry) => entry.name && namesAgree(name, entry.name))])];
  };
  const [, group, person = ''] = (sender.lms === 'brightspace' && /^(.+) - (.+)$/.exec(sender.name)) || [];
  const entries = group ? index.withName(sender.name) : byName(sender.name);
  if (entries.length > 0) return { entries };
  if (!group) return wholeGroup(sender.name, index);
  const submitters = byName(person);
  const known = submitters.length > 0 ? submitters : signed;
  const [members, ...others] = index.inGroup(group).filter((each) => known.some((entry) => each.includes(entry)));
  if (members && others.length === 0) return { entries: submitters, group, members };
  return submitters.length > 0 ? { entries: submitters, group } : undefined;
}

/** A group's file bears its name. Canvas gives it a member's id, and Moodle the group's own, which may be anyone's. */
function byLmsId({ lms, id, name }: Sender, isSigner: (entry: RosterEntry) => boolean, index: RosterIndex): Sent {
  const entries = index.withSenderId(id);
  if (lms === 'canvas') {
    const isGroup = entries.some((entry) => entry.name && !beginsLike(name, entry.name));
    return { entries, isById: true, group: isGroup ? name : undefined };
  }
  const isBlind = ({ ids }: RosterEntry): boolean => ids.some((each) => foldHeading(each) === foldHeading(name + id));
  const isTheirs = (entry: RosterEntry): boolean =>
    isBlind(entry) || isSigner(entry) || (!entry.groups?.[0] && namesAgree(name, legibleName(entry)));
  return wholeGroup(name, index) ?? { entries: entries.filter(isTheirs), isById: true };
}

/** In "Week_11_ann_lee" the username may be `11_ann_lee`, `ann_lee` or `lee`, so a later one needs more to go on. */
function inBlackboard({ id }: Sender, isSigner: (entry: RosterEntry) => boolean, index: RosterIndex): Sent | undefined {
  const parts = id.split('_');
  for (let at = 1; at < parts.length; at++) {
    const [title, username] = [foldHeading(parts.slice(0, at).join('')), parts.slice(at).join('_')];
    const isSure = at === 1 || index.columns.some((column) => foldHeading(column.title) === title);
    const found = index.lms === 'blackboard' ? index.withSenderId(username) : index.withId(username);
    const entries = found.filter((entry) => isSure || isSigner(entry));
    if (entries.length > 0) return { entries, isById: true };
    const group = wholeGroup(username, index);
    if (group) return group;
  }
  return index.lms === 'blackboard' ? { entries: [] } : undefined;
}

/** Some sites put the username before the name. But the first word of "Lukas Wójcik" is no username. */
function byUsername(name: string, typed: readonly Typed[], index: RosterIndex): RosterEntry[] {
  const [first = '', ...rest] = name.split(/[\s_]+/);
  const isTypedName = typed.some((each) => wordsOf(each.name).includes(wordsOf(first).join()));
  const isNoName = /[\d@]|\p{L}\.\p{L}{2}/u.test(first);
  const mayBeUsername = /^\p{Ll}+$/u.test(first) && rest.length > 1 && !isTypedName;
  return index.withId(first).filter((entry) => isNoName || (mayBeUsername && !entry.name && !entry.garbledName));
}

function wholeGroup(group: string, index: RosterIndex): Sent | undefined {
  const [members, ...others] = index.inGroup(group);
  return members && others.length === 0 ? { entries: [], group, members } : undefined;
}
