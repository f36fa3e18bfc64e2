import { expect, test } from 'vitest';
import { daysInMonth, readDate, WEEKDAYS } from '../../../content/demos/conway/calendar.ts';
import { doomsdaySteps, nameOfAnswer } from '../../../content/demos/conway/doomsday.ts';

const answers = (day: number, month: number, year: number) =>
  doomsdaySteps({ day, month, year }).map(({ kind, answer }) => nameOfAnswer(kind, answer));
const utc = (day: number, month: number, year: number) => new Date(Date.UTC(year, month - 1, day));

test('Conway was born on a Sunday, by the steps that the lesson shows', () => {
  expect(answers(26, 12, 1937)).toEqual(['Wednesday', '4 days', 'Sunday', '0 days', 'Sunday']);
});

test('Conway died on a Saturday', () => {
  expect(answers(11, 4, 2020)).toEqual(['Tuesday', '4 days', 'Saturday', '0 days', 'Saturday']);
});

test('the rule agrees with Date on every day from 1600 to 2399', () => {
  const wrong = [];
  for (let year = 1600; year < 2400; year++) {
    for (let month = 1; month <= 12; month++) {
      if (daysInMonth(month, year) !== utc(0, month + 1, year).getUTCDate()) wrong.push({ month, year });
      for (let day = 1; day <= daysInMonth(month, year); day++) {
        const weekday = doomsdaySteps({ day, month, year }).at(-1)?.answer;
        if (weekday !== utc(day, month, year).getUTCDay()) wrong.push({ day, month, year });
      }
    }
  }
  expect(wrong).toEqual([]);
});

test.each([
  [1, 1, 1583],
  [31, 12, 9999],
])('the rule holds at the end of its range, %i/%i/%i', (day, month, year) => {
  expect(answers(day, month, year).at(-1)).toBe(WEEKDAYS[utc(day, month, year).getUTCDay()]);
});

test('the working shows weeks dropped from a large total and added to a negative one', () => {
  expect(doomsdaySteps({ day: 1, month: 12, year: 1669 }).map(({ working }) => working)).toEqual([
    'The 1600s are like the 2000s',
    '5 + 9 + 2 = 16; 16 − 14 = 2',
    'Tuesday + 2 days',
    '1 − 12 = −11; −11 + 14 = 3',
    'Thursday + 3 days',
  ]);
});

test('a leap year moves the doomsday of January, and the question says so', () => {
  expect(doomsdaySteps({ day: 9, month: 1, year: 2024 })[3]?.question).toMatch(/^In a leap year, 4 January/);
});

test('the question says to add weeks to a date before the easy one, and to drop them from one after it', () => {
  const question = (day: number) => doomsdaySteps({ day, month: 7, year: 1969 })[3]?.question;
  expect(question(2)).toContain('2 − 11, and add whole weeks');
  expect(question(20)).toContain('20 − 11, and drop whole weeks');
});

test('29 February exists in 2000', () => {
  expect(readDate('29', 2, '2000')).toEqual({ day: 29, month: 2, year: 2000 });
});

test.each([
  ['29', 2, '1900', 'There is no 29 February 1900: the days of that month run from 1 to 28.'],
  ['31', 4, '2020', 'There is no 31 April 2020'],
  ['0', 1, '2020', 'There is no 0 January 2020'],
  ['', 1, '2020', 'Give the day as a whole number'],
  ['-1', 1, '2020', 'Give the day as a whole number'],
  ['1', 1, '2e3', 'Give the year as a whole number'],
  ['10', 10, '1582', 'Give a year from 1583'],
  ['1', 1, '10000', 'to 9999'],
])('day "%s" of month %i in "%s" is refused, with the reason', (day, month, year, reason) => {
  expect(() => readDate(day, month, year)).toThrow(reason);
});
