/** Boards and sliders as code that means the same, so that they need no metadata to come back as they were. */
import { Refusal } from '../../life/errors.ts';
import { formatPicture } from '../../life/formats/picture.ts';
import type { Language } from '../../sandbox/requests.ts';
import { boardOf } from '../board.ts';
import { type BoardCell, checkName, checkSlider, type SliderCell } from '../notebook.ts';

const SYNTAX: Record<Language, { declare: string; quote: string; comment: string }> = {
  javascript: { declare: 'const ', quote: '`', comment: '; //' },
  python: { declare: '', quote: '"""', comment: '  #' },
};

const BOARD = /^(?:const )?(\S+) = Life\.draw\((?:"""|`)\n([.O\n]+)\n(?:"""|`)\);? +(?:#|\/\/) @board$/;
/** Google Colab draws a slider for this comment too. */
const SLIDER = /^(?:const )?([^\s=]+) *= *([-+.\de]+);? *(?:#|\/\/) *@param *(\{.*"slider".*\})$/;

export function inputAsCode(cell: BoardCell | SliderCell, language: Language): string {
  const { declare, quote, comment } = SYNTAX[language];
  const start = `${declare}${cell.name} = `;
  if (cell.kind === 'board') return `${start}Life.draw(${quote}\n${cell.picture}\n${quote})${comment} @board`;
  return `${start}${cell.value}${comment} @param {type:"slider", min:${cell.min}, max:${cell.max}, step:${cell.step}}`;
}

/** Nothing for any other code, or for an input that has been edited into one that cannot be drawn. */
export function inputIn(code: string, id: string, language: Language): BoardCell | SliderCell | undefined {
  const [board, slider] = [BOARD.exec(code.trim()), SLIDER.exec(code.trim())];
  const [, name, body = '', settings = ''] = board ?? slider ?? [];
  if (!name) return undefined;
  try {
    checkName(name, language);
    if (board) {
      const { cells, frame } = boardOf(body);
      return { id, kind: 'board', name, picture: formatPicture(cells, frame) };
    }
    const setting = (key: string, otherwise: number): number =>
      Number(new RegExp(`\\b${key}"? *: *([-+.\\de]+)`).exec(settings)?.[1] ?? otherwise);
    const range = { min: setting('min', 0), max: setting('max', 100), step: setting('step', 1), value: Number(body) };
    checkSlider(range);
    return { id, kind: 'slider', name, ...range };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
}

/** The same two after any edit. The comment may be missing. */
const SPOILT =
  /^(?:(?:const|let|var) )?([^\s=]+) *= *(?:[-+.\de]+|Life\.draw\([^()]*\));? *((?:#|\/\/) *@(?:param|board).*)?$\n?/gm;

/** Code less what is left of these boards and sliders: a statement that has their comment, or is all of its cell. */
export function withoutInputs(code: string, names: readonly string[]): string {
  return code.replace(SPOILT, (statement, name, comment) =>
    names.includes(name) && (comment || statement.trim() === code.trim()) ? '' : statement,
  );
}
