import { Refusal } from 'gliderbook/kit';

/** In Conway's numbering, from Sunday as 0. */
export const WEEKDAYS = 'Sunday Monday Tuesday Wednesday Thursday Friday Saturday'.split(' ');
export const MONTHS = 'January February March April May June July August September October November December'.split(
  ' ',
);

/** The first whole year of the Gregorian calendar. */
const FIRST_YEAR = 1583;
const LAST_YEAR = 9999;

export interface CalendarDate {
  readonly day: number;
  /** From 1, for January. */
  readonly month: number;
  readonly year: number;
}

export function isLeapYear(year: number): boolean {
  return year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
}

export function daysInMonth(month: number, year: number): number {
  if (month === 2) return isLeapYear(year) ? 29 : 28;
  return [4, 6, 9, 11].includes(month) ? 30 : 31;
}

export function formatDate({ day, month, year }: CalendarDate): string {
  return `${day} ${MONTHS[month - 1]} ${year}`;
}

/** Reads a date as typed, and refuses one that the Gregorian calendar does not have. */
export function readDate(dayText: string, month: number, yearText: string): CalendarDate {
  if (!/^\d+$/.test(dayText.trim())) throw new Refusal('Give the day as a whole number, such as 26.');
  if (!/^\d+$/.test(yearText.trim())) throw new Refusal('Give the year as a whole number, such as 1937.');
  const date = { day: Number(dayText), month, year: Number(yearText) };
  if (date.year < FIRST_YEAR || date.year > LAST_YEAR) {
    throw new Refusal(`Give a year from ${FIRST_YEAR}, the first whole year of our calendar, to ${LAST_YEAR}.`);
  }
  const length = daysInMonth(month, date.year);
  if (date.day < 1 || date.day > length) {
    throw new Refusal(`There is no ${formatDate(date)}: the days of that month run from 1 to ${length}.`);
  }
  return date;
}
