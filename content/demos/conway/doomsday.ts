import { countOf, formatNumber } from 'gliderbook/kit';
import { type CalendarDate, formatDate, isLeapYear, MONTHS, WEEKDAYS } from './calendar.ts';

export interface DoomsdayStep {
  readonly question: string;
  /** Offered after a wrong guess. */
  readonly hint: string;
  /** Whether the answer is a weekday or a number of days. Either way it is from 0 to 6. */
  readonly kind: 'weekday' | 'days';
  readonly answer: number;
  /** The sum that gives the answer, short enough for one line on a phone. */
  readonly working: string;
}

export const STEP_TITLES = ['Century’s anchor', 'Year’s shift', 'Doomsday', 'Date’s shift', 'Day of the week'];

const FIRST_LISTED_CENTURY = 1800;
/** The doomsdays of 1800, 1900, 2000 and 2100. */
const ANCHORS = [5, 3, 2, 0];
/** A day of each month that falls on the doomsday. In a leap year the first two are a day later. */
const LANDMARKS = [3, 28, 14, 4, 9, 6, 11, 8, 5, 10, 7, 12];

/** The remainder, never negative. */
const modulo = (value: number, divisor: number): number => ((value % divisor) + divisor) % divisor;

/** The Doomsday rule as one step for each of `STEP_TITLES`. The last answer is the date's weekday. */
export function doomsdaySteps(date: CalendarDate): DoomsdayStep[] {
  const [anchor, year, day] = [anchorStep(date.year), yearStep(date.year), dateStep(date)];
  const doomsday = countOn(anchor.answer, year.answer, `What is the doomsday of ${date.year}?`);
  const weekday = countOn(doomsday.answer, day.answer, `On which day does ${formatDate(date)} fall?`);
  return [anchor, year, doomsday, day, weekday];
}

export function nameOfAnswer(kind: DoomsdayStep['kind'], answer: number): string {
  return kind === 'weekday' ? (WEEKDAYS[answer] as string) : countOf(answer, 'day');
}

function anchorStep(year: number): DoomsdayStep {
  const century = year - (year % 100);
  const place = modulo((century - FIRST_LISTED_CENTURY) / 100, ANCHORS.length);
  const listed = FIRST_LISTED_CENTURY + 100 * place;
  const anchors = ANCHORS.map((day, index) => `${FIRST_LISTED_CENTURY + 100 * index}s ${WEEKDAYS[day]}`);
  return {
    question: `What is the anchor for the ${century}s?`,
    hint: `The anchors repeat every 400 years: ${anchors.join(', ')}.`,
    kind: 'weekday',
    answer: ANCHORS[place] as number,
    working: century === listed ? `${year} is in the ${century}s` : `The ${century}s are like the ${listed}s`,
  };
}

function yearStep(year: number): DoomsdayStep {
  const ending = year % 100;
  const [dozens, remainder] = [Math.floor(ending / 12), ending % 12];
  const fours = Math.floor(remainder / 4);
  return {
    question: `Add the dozens in ${ending}, the remainder, and the fours in that remainder. Drop whole weeks. What is left?`,
    hint: `${ending} is ${dozens} × 12 + ${remainder}, and ${remainder} holds ${countOf(fours, 'four')}. Add ${dozens}, ${remainder} and ${fours}, then take away any sevens.`,
    kind: 'days',
    ...withinWeek(`${dozens} + ${remainder} + ${fours}`, dozens + remainder + fours),
  };
}

function dateStep({ day, month, year }: CalendarDate): DoomsdayStep {
  const leapt = month <= 2 && isLeapYear(year);
  const landmark = (LANDMARKS[month - 1] as number) + (leapt ? 1 : 0);
  const name = MONTHS[month - 1];
  return {
    question: `${leapt ? 'In a leap year, ' : ''}${landmark} ${name} falls on the doomsday. Work out ${day} − ${landmark}, and ${day < landmark ? 'add' : 'drop'} whole weeks. What do you get?`,
    hint: `${day} − ${landmark} is ${formatNumber(day - landmark)}. Add or take away sevens, if need be, until it is from 0 to 6.`,
    kind: 'days',
    ...withinWeek(`${day} − ${landmark}`, day - landmark),
  };
}

function countOn(from: number, days: number, question: string): DoomsdayStep {
  return {
    question: `Count on ${countOf(days, 'day')} from ${WEEKDAYS[from]}. ${question}`,
    hint: `${WEEKDAYS[from]} itself counts as 0, and ${WEEKDAYS[(from + 1) % 7]} as 1.`,
    kind: 'weekday',
    answer: (from + days) % 7,
    working: `${WEEKDAYS[from]} + ${countOf(days, 'day')}`,
  };
}

function withinWeek(sum: string, total: number): Pick<DoomsdayStep, 'answer' | 'working'> {
  const answer = modulo(total, 7);
  const shown = formatNumber(total);
  const weeks = answer === total ? '' : `; ${shown} ${total < 0 ? '+' : '−'} ${Math.abs(total - answer)} = ${answer}`;
  return { answer, working: `${sum} = ${shown}${weeks}` };
}
