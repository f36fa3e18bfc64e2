import { type Readings, readTime } from './written-time.ts';

/** Who sent a file and when, as the LMS wrote it into the file's name. A student has no say in it. */
export interface Sender {
  readonly lms: 'canvas' | 'moodle' | 'brightspace' | 'blackboard';
  /**
   * Canvas's user id, Moodle's participant or group id, or Brightspace's internal id. Blackboard's is the assignment's
   * title, `_` and the username, since either may hold `_` too.
   */
  readonly id: string;
  /** A person's or a group's. Empty under anonymous marking, and in Blackboard. */
  readonly name: string;
  readonly late?: boolean;
  /** The local time, as it is written and as it may be read. The LMS does not say in which zone. */
  readonly time?: { readonly text: string; readonly readings: Readings };
  /** Higher for a later file from the same sender. A time that can be read in two ways gives none. */
  readonly order?: number;
  /** The text file that Blackboard adds to each attempt. It holds anything that was typed. */
  readonly isReceipt?: boolean;
}

const CANVAS = /^([^_\s]*|[^\d\s]+?)_(LATE_)?(\d+)_(?:(\d+)_.|(?:text|link)\.html$)/;
const CANVAS_ANONYMOUS = /^(LATE_)?anon_([A-Za-z0-9]{5})_(?:(\d+)_.|(?:text|link)\.html$)/;
/** A student's own "life_2027_01_14.json" would pass for Canvas's user 2027. */
const DATED = /^\D*_(20\d\d_\d\d?_\d\d?|\d\d?_\d\d?_20\d\d)(?!\d)/;
const MOODLE = /^(.*?)_(\d+)_assignsubmission_/;
const BRIGHTSPACE = /^(\d+)-\d+ ?- (.+)$/;
/** The word before the time is "attempt", in the user's language. */
const BLACKBOARD = /^(.+?_.+?)_[^_\d]+_(\d{4}(?:-\d\d){5})(_|\.txt$)/;
const LONGEST_NAME = 500;

/** The outermost name that an LMS wrote wins, since a student chooses all that comes after it. */
export function senderOf(path: string): Sender | undefined {
  const parts = path.split(/[/\\]/).map((part) => part.slice(0, LONGEST_NAME).normalize('NFC'));
  for (const [index, part] of parts.entries()) {
    const isFile = index === parts.length - 1;
    const sender =
      fromBrightspace(part) ?? (isFile ? (fromBlackboard(part) ?? fromCanvas(part)) : undefined) ?? fromMoodle(part);
    if (sender) return sender;
  }
  return undefined;
}

export function senderKey({ lms, id }: Sender): string {
  return `${lms}:${id}`;
}

function fromCanvas(part: string): Sender | undefined {
  const anonymous = CANVAS_ANONYMOUS.exec(part);
  const fields = anonymous ? ['', ...anonymous.slice(1)] : CANVAS.exec(part)?.slice(1);
  if (!fields || DATED.test(part)) return undefined;
  const [name = '', late, id = '', attachment] = fields;
  const order = attachment ? Number(attachment) : undefined;
  return { lms: 'canvas', id: anonymous ? `anon_${id}` : id, name, late: Boolean(late), order };
}

function fromMoodle(part: string): Sender | undefined {
  const [, name = '', id] = MOODLE.exec(part) ?? [];
  return id ? { lms: 'moodle', id, name: name === 'Participant' ? '' : name } : undefined;
}

function fromBrightspace(part: string): Sender | undefined {
  const [, id, rest = ''] = BRIGHTSPACE.exec(part) ?? [];
  if (!id) return undefined;
  // A group's name may come before the student's, and the student's own file after the time.
  const fields = rest.split(/ ?- /).map((text) => ({ text: text.trim(), readings: readTime(text.trim()) }));
  const isDated = ({ text, readings }: (typeof fields)[number], at: number): boolean =>
    at > 0 && (Object.values(readings).some(Boolean) || /(?<!\d)20\d\d\D.*\d\d/.test(text));
  const at = fields.findIndex(isDated);
  const time = fields[at];
  if (!time) return undefined;
  const name = fields
    .slice(0, at)
    .map(({ text }) => text)
    .join(' - ');
  const [order, other] = new Set(Object.values(time.readings).filter(Boolean));
  return { lms: 'brightspace', id, name, time, order: other ? undefined : order };
}

function fromBlackboard(part: string): Sender | undefined {
  const [, id, text = '', after] = BLACKBOARD.exec(part) ?? [];
  // A student's own file, such as a screenshot, may have a time in its name too.
  const isOthers = MOODLE.test(`${id}_`) || (CANVAS.test(`${id}_x`) && !part.includes(`_attempt_${text}`));
  if (!id || isOthers) return undefined;
  const [year = 0, month = 0, ...rest] = text.split('-').map(Number);
  const order = Date.UTC(year, month - 1, ...rest);
  const time = { text, readings: { 'day-first': order, 'month-first': order } };
  return { lms: 'blackboard', id, name: '', time, order, isReceipt: after !== '_' };
}
