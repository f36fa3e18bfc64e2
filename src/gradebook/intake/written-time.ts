export const DATE_ORDERS = ['day-first', 'month-first'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

/** What the clock showed, in milliseconds as if in UTC. The two differ only for a date such as 03-04-2027. */
export type Readings = Readonly<Partial<Record<DateOrder, number>>>;

const LANGUAGES = 'en fr es pt de nl it ca sv nb da fi pl cs hu ro tr el ru uk id'.split(' ');
const AFTERNOON = /(?<!\p{L})p\.?\s?m\.?$|午後|下午|오후/iu;
const MORNING = /(?<!\p{L})a\.?\s?m\.?$|午前|上午|오전/iu;

let months: Map<string, number> | undefined;

const bare = (word: string): string =>
  word
    .normalize('NFD')
    .replace(/[^\p{L}]/gu, '')
    .toLowerCase();

/** Long and short names, as each language writes them in a date. The first language to use a name has it. */
function monthNames(): Map<string, number> {
  const names = new Map([
    ['sept', 9],
    ['sep', 9],
  ]);
  for (const language of LANGUAGES) {
    for (const length of ['long', 'short'] as const) {
      const format = new Intl.DateTimeFormat(language, { day: 'numeric', month: length, timeZone: 'UTC' });
      for (let month = 1; month <= 12; month++) {
        const part = format.formatToParts(Date.UTC(2001, month - 1, 15)).find(({ type }) => type === 'month');
        const name = bare(part?.value.replace(/^(de |d’)/, '') ?? '');
        if (name && !names.has(name)) names.set(name, month);
      }
    }
  }
  return names;
}

/**
 * Reads a time as a site's settings write it into a file's name, where it can have no colon or slash:
 * "Jan 5, 2027 905 AM", "14 janvier 2027 15 h 10", "14.01.2027 1510", "2027-01-14 15_10". It has no reading if it
 * cannot be read.
 */
export function readTime(text: string): Readings {
  months ??= monthNames();
  const known = months;
  // A weekday may come first, and Spanish "mar" is Tuesday.
  const named = text
    .match(/[\p{L}\p{M}]+/gu)
    ?.flatMap((word) => known.get(bare(word)) ?? [])
    .at(-1);
  const numbers = text.match(/\d+/g) ?? [];
  const date = numbers.splice(0, named ? 2 : 3);
  const yearAt = date[0]?.length === 4 ? 0 : date.length - 1;
  const [year = ''] = date.splice(yearAt, 1);
  const [first = 0, second = 0] = date.map(Number);
  const minutes = minutesOf(numbers, text);
  const at = (month: number, day: number): number | undefined => {
    const midnight = new Date(Date.UTC(Number(year.padStart(4, '20')), month - 1, day));
    const isReal = /^(20)?\d\d$/.test(year) && midnight.getUTCMonth() === month - 1 && midnight.getUTCDate() === day;
    return isReal && minutes !== undefined ? midnight.getTime() + minutes * 60_000 : undefined;
  };
  if (!named && yearAt > 0) return { 'day-first': at(second, first), 'month-first': at(first, second) };
  const time = named ? at(named, first) : at(first, second);
  return { 'day-first': time, 'month-first': time };
}

function minutesOf(numbers: readonly string[], text: string): number | undefined {
  const [, hours, minutes] =
    /^(\d\d?) ?(\d\d)(?: ?\d\d)?$/.exec(numbers.join(' ').replace(/^(\d)(\d\d)(\d\d)$/, '$1 $2')) ?? [];
  if (!hours || Number(hours) > 23 || Number(minutes) > 59) return undefined;
  const isAfternoon = AFTERNOON.test(text);
  const hour = isAfternoon || MORNING.test(text) ? (Number(hours) % 12) + (isAfternoon ? 12 : 0) : Number(hours);
  return hour * 60 + Number(minutes);
}
