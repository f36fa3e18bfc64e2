import { strFromU8, strToU8, zipSync } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import { ContentError } from '../../input/content-error.ts';
import { Refusal } from '../../life/errors.ts';
import { isZip } from '../../life/formats/bytes.ts';
import { listZip, type ZipEntry } from '../../life/formats/zip.ts';
import { describeExcess, LIMITS } from '../intake/limits.ts';
import type { NamedFile } from '../named-file.ts';
import type { Row } from './gradebook.ts';

export interface GradebookFile extends NamedFile {
  /** A workbook's sheets that hold anything. */
  readonly sheets?: readonly { readonly name: string; readonly rows: readonly Row[] }[];
}

/** Excel keeps this many digits of a number. */
const DIGITS = 15;

/** Makes a file ready for `readGradebook`: an .xlsx workbook gains its sheets, and any other is left as it is. */
export async function withSheets(file: NamedFile): Promise<GradebookFile> {
  if (!isZip(file.bytes) || file.bytes.length > LIMITS.gradebookBytes) return file;
  try {
    const parts = await listZip(file.bytes, LIMITS.filesInZip);
    if (!parts.some(({ name }) => name === 'xl/workbook.xml')) return file;
    const size = parts.reduce((sum, part) => sum + part.size, 0);
    if (size > LIMITS.workbookUnpackedBytes)
      throw new Refusal(describeExcess(size, LIMITS.workbookUnpackedBytes, 'a workbook, once unpacked,'));
    const sheets = await readWorkbook(await repacked(parts), { parseNumber: numberAsText });
    return {
      ...file,
      sheets: sheets
        // A sheet that is only a chart has no data.
        .map(({ sheet, data = [] }) => ({ name: sheet, rows: data.map((row) => row.map(cellAsText)) }))
        .filter(({ rows }) => rows.some((row) => row.some(Boolean))),
    };
  } catch (error) {
    const damaged = 'this workbook is damaged. Save it again, as .xlsx or as "CSV UTF-8".';
    throw new ContentError(file.name, error instanceof Refusal ? error.message : damaged);
  }
}

/** Each part is held to its checksum and its stated size, which the workbook's reader does not do. */
async function repacked(parts: readonly ZipEntry[]): Promise<ArrayBuffer> {
  const files: Record<string, Uint8Array> = {};
  for (const part of parts.filter(({ name }) => /\.(xml|rels)$/.test(name))) {
    const bytes = await part.unpack();
    files[part.name] = part.name.startsWith('xl/worksheets/') ? strToU8(withAddresses(strFromU8(bytes))) : bytes;
  }
  return zipSync(files, { level: 0 }).buffer as ArrayBuffer;
}

/** A cell that follows on from the last may leave out its address, and some programs do. The reader needs it. */
function withAddresses(sheet: string): string {
  let [row, column] = [0, 0];
  const lettersOf = (number: number): string =>
    number > 0 ? lettersOf(Math.floor((number - 1) / 26)) + String.fromCharCode(65 + ((number - 1) % 26)) : '';
  return sheet.replace(/<(?:\w+:)?(row|c)(?=[\s/>])([^<>]*)/g, (tag, kind: string, attributes: string) => {
    const [, letters = '', digits] = /\sr=["']([A-Z]*)(\d+)/.exec(attributes) ?? [];
    if (kind === 'row') [row, column] = [Number(digits ?? row + 1), 0];
    else column = letters ? [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) : column + 1;
    return kind === 'row' || letters ? tag : tag.replace(/^<[\w:]+/, `$& r="${lettersOf(column)}${row}"`);
  });
}

/** As Excel shows it. A number too long for Excel keeps its exponent, and is refused if it is an id. */
function numberAsText(stored: string): string {
  const value = Number(Number(stored).toPrecision(DIGITS));
  return Math.abs(value) < 10 ** DIGITS ? String(value) : value.toExponential().toUpperCase();
}

function cellAsText(cell: unknown): string {
  return cell instanceof Date ? cell.toISOString().slice(0, 16).replace('T', ' ') : String(cell ?? '').trim();
}
