import { ContentError } from '../../input/content-error.ts';
import { Refusal } from '../../life/errors.ts';

/** A refusal that the instructor can answer: by an option of the command, or by a field on the page. */
export class OpenQuestion extends Refusal {
  readonly about: 'sheet' | 'idColumn' | 'column' | 'max';
  readonly problem: string;
  readonly choices: readonly string[];

  constructor(about: OpenQuestion['about'], problem: string, choices: readonly string[] = []) {
    const what = about === 'sheet' ? 'sheet' : 'column';
    const listed = choices.map((choice) => `"${choice}"`).join(', ');
    super(listed ? `${problem}. Choose a ${what} from: ${listed}.` : `${problem}.`);
    [this.about, this.problem, this.choices] = [about, problem, choices];
  }
}

/** Puts the file's name before whatever `read` refuses. */
export function naming<Value>(file: string, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    if (error instanceof Refusal && !(error instanceof ContentError)) error.message = `${file}: ${error.message}`;
    throw error;
  }
}
