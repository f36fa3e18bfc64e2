import type { Language } from '../../../sandbox/requests.ts';
import { languageOf, pythonNameOf } from '../../../sandbox/source/languages.ts';
import type { CodeFields } from './code-schema.ts';

type Sort = 'nothing' | 'null' | 'boolean' | 'array' | 'set' | 'map' | 'object';

/** All that a code exercise knows of a language. The rest is the sandbox's business. */
interface Manner {
  readonly label: string;
  nameOf(name: string): string;
  /** A function that does nothing yet. */
  stub(name: string, takes: string, note: string): string;
  /** Whether `True` equals 1, and a dict's key 1 stands for the "1" of JSON. */
  readonly comparesLoosely: boolean;
  /** What a sort of value is called, as it follows "returns". */
  readonly sorts: Readonly<Record<Sort, string>>;
  /** How its values are written, where that is not as in JavaScript. */
  readonly spellings: Readonly<Record<string, string>>;
  /** Why assigning to an argument's name leaves the argument as it was. */
  rebinding(name: string): string;
  /** What takes too much spare memory, in this code. */
  copies(code: string): string;
  /** Where work hides. */
  readonly hiddenWork: string;
}

export const LANGUAGES: Readonly<Record<Language, Manner>> = {
  javascript: {
    label: 'JavaScript',
    nameOf: (name) => name,
    stub: (name, takes, note) => `function ${name}(${takes}) {\n  // ${note}\n}\n`,
    comparesLoosely: false,
    sorts: {
      nothing: 'nothing',
      null: 'null',
      boolean: 'true or false',
      array: 'an array',
      set: 'a Set',
      map: 'a Map',
      object: 'an object',
    },
    spellings: {},
    rebinding: () => 'Assigning to its name does not change it: write to its items.',
    copies: () => 'A second array, a list of changes or a large table is too much.',
    hiddenWork: '',
  },
  python: {
    label: 'Python',
    nameOf: pythonNameOf,
    stub: (name, takes, note) => `def ${name}(${takes}):\n    # ${note}\n    pass\n`,
    comparesLoosely: true,
    sorts: {
      nothing: 'None',
      null: 'None',
      boolean: 'True or False',
      array: 'a list',
      set: 'a set',
      map: 'a dict',
      object: 'a dict',
    },
    spellings: {
      true: 'True',
      false: 'False',
      null: 'None',
      undefined: 'None',
      'Set {}': 'set()',
      'Set {': '{',
      'Map {': '{',
      ' =>': ':',
    },
    rebinding: (name) =>
      `“${name} = …” only points the name at another list, which the caller never sees. “${name}[:] = …” does write into the caller’s list, but from a copy. Write to its items: “${name}[i] = …”.`,
    copies(code) {
      const [, name] = /(\w+)\[:\] *=[^=]/.exec(code) ?? [];
      const slice = name ? ` “${name}[:] = …” changes the right list, but first builds all that is on its right.` : '';
      return `A second list, a list of changes or a large table is too much.${slice}`;
    },
    hiddenWork: ' A built-in such as a list’s remove, insert or “in” costs by the items that it passes over.',
  },
};

export function languagesOf({ languages = ['javascript', 'python'] }: CodeFields): Language[] {
  return [...new Set(languages)];
}

/** The author's starter in a language, or else one that is made from the function's name and arguments. */
export function starterIn(language: Language, task: CodeFields): string {
  const written = [task.starter, task.python?.starter].find((code) => code && languageOf({ code }) === language);
  const { nameOf, stub } = LANGUAGES[language];
  const takes = task.takes.map(nameOf);
  const note = task.inPlace ? `Change ${takes[0]} itself. There is nothing to return.` : 'Return the result.';
  return written ?? stub(nameOf(task.function), takes.join(', '), note);
}

/** The text of a value, with the language's own words for `true`, `null` and the like. */
export function spelt(text: string, language: Language): string {
  const { spellings } = LANGUAGES[language];
  return text.replace(
    /"(?:[^"\\]|\\.)*"|Set \{\}|(?:Set|Map) \{| =>|\b(?:true|false|null|undefined)\b/g,
    (word) => spellings[word] ?? word,
  );
}
