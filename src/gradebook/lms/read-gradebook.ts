import { foldId } from '../../exercises/seed.ts';
import { Refusal } from '../../life/errors.ts';
import { isZip, startsWith } from '../../life/formats/bytes.ts';
import { describeExcess, LIMITS } from '../intake/limits.ts';
import { looseId } from '../matching/ids.ts';
import type { Gradebook, Hints, Listed, RosterEntry } from './gradebook.ts';
import { isGarbled, requireLegible, textOf } from './lost-letters.ts';
import { naming, OpenQuestion } from './open-question.ts';
import { NO_HEADINGS, type Table, tableInSheet, tableInText } from './table.ts';
import type { GradebookFile } from './workbook.ts';

/** A row that someone added under the students. */
const SUMMARY = /^(total|sum|average|mean|median):?$/i;
const OLD_OFFICE_FILE = [0xd0, 0xcf, 0x11, 0xe0];

/** Reads an LMS's export or a class list, and tells which it is. A workbook must have been through `withSheets`. */
export function readGradebook({ name: file, bytes, sheets }: GradebookFile, hints: Hints = {}): Gradebook {
  return naming(file, () => {
    if (bytes.length > LIMITS.gradebookBytes)
      throw new Refusal(describeExcess(bytes.length, LIMITS.gradebookBytes, 'a gradebook'));
    if (sheets) return readBestSheet(file, sheets, hints);
    if (isZip(bytes))
      throw new Refusal('this is a zip, or a workbook that is not .xlsx. Save the gradebook as CSV or as .xlsx.');
    if (startsWith(bytes, ...OLD_OFFICE_FILE))
      throw new Refusal('this workbook is of an old kind, or has a password. Save it as .xlsx, with no password.');
    if (hints.sheet !== undefined) throw new Refusal(`it is not a workbook, so it has no sheet "${hints.sheet}".`);
    return readTable(file, tableInText(textOf(bytes)), hints);
  });
}

/** The sheet that was asked for, or the only one that holds the typed ids, or else the only gradebook. */
function readBestSheet(file: string, sheets: NonNullable<GradebookFile['sheets']>, hints: Hints): Gradebook {
  type Sheet = (typeof sheets)[number];
  const read = ({ name, rows }: Sheet): Gradebook => ({ ...readTable(file, tableInSheet(rows), hints), sheet: name });
  const names = sheets.map(({ name }) => name);
  if (hints.sheet !== undefined) {
    const asked = sheets.find(({ name }) => name.trim().toLowerCase() === hints.sheet?.trim().toLowerCase());
    if (asked) return read(asked);
    throw new OpenQuestion('sheet', `no sheet is called "${hints.sheet}"`, names);
  }
  if (sheets.length === 0) throw new Refusal(NO_HEADINGS);
  const typed = new Set(hints.typedIds?.map(looseId));
  const holdsIds = ({ rows }: Sheet): boolean => rows.some((row) => row.some((cell) => typed.has(looseId(cell))));
  const isGradebook = (sheet: Sheet): boolean => {
    try {
      return Boolean(read(sheet));
    } catch (error) {
      if (error instanceof Refusal) return false;
      throw error;
    }
  };
  const withIds = sheets.filter(holdsIds);
  const likely = withIds.length > 0 ? withIds : sheets;
  const [only, ...others] = likely.length > 1 ? likely.filter(isGradebook) : likely;
  if (only && others.length === 0) return read(only);
  throw new OpenQuestion('sheet', 'it is not clear which sheet is the gradebook', names);
}

function readTable(file: string, { format, header, rows }: Table, hints: Hints): Gradebook {
  if (hints.idColumn !== undefined && format.lms !== 'plain' && format.lms !== 'moodle-grades')
    throw new Refusal("this is an LMS's export, whose columns of ids are fixed. Choose none.");
  const { roster: listed, ...layout } = format.read(header, rows, hints);
  const roster = listed.map(withoutGarble);
  const withoutId = roster.flatMap(({ ids, name }) => (name && ids.length === 0 ? [name] : []));
  return { file, lms: format.lms, header, ...layout, roster: keyed(roster), withoutId };
}

/** Marking needs a student's main id. It can do without their name, their other ids and the rest of their row. */
function withoutGarble(entry: Listed): Listed {
  const { ids, name, cells } = entry;
  if (!cells.some(isGarbled)) return entry;
  requireLegible(ids[0] ?? '', 'the id');
  return {
    ...entry,
    ...(isGarbled(name) && { name: '', garbledName: name }),
    ids: ids.filter((id) => !isGarbled(id)),
    cells: cells.map((cell) => (isGarbled(cell) ? '' : cell)),
  };
}

function keyed(entries: readonly Listed[]): RosterEntry[] {
  const roster = new Map<string, RosterEntry>();
  for (const entry of entries) {
    const [id] = entry.ids;
    if (!id || (!entry.name && SUMMARY.test(id))) continue;
    const rounded = entry.ids.find((each) => /^\d([.,]\d+)?E\+\d+$/i.test(each));
    if (rounded)
      throw new Refusal(
        `a spreadsheet has rounded an id to "${rounded}". Export the file again, and use it as it comes.`,
      );
    const key = foldId(id);
    const known = roster.get(key);
    // A student in two sections may be listed twice.
    if (known && (['name', 'garbledName', 'senderId'] as const).some((field) => known[field] !== entry[field]))
      throw new Refusal(`two students have the id "${id}". Correct or remove one of the rows.`);
    if (!known) roster.set(key, { ...entry, key, id });
  }
  if (roster.size === 0) throw new Refusal('it lists no students.');
  return [...roster.values()];
}
