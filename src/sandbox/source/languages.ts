/** How a function begins in each language. The more particular come first. */
const SIGNS: readonly (readonly [language: string, sign: RegExp])[] = [
  ['Scala', /^\s*def \w+\(.*\): \w+(\[.*\])? = /m],
  ['Python', /^\s*(def \w+\s*\(.*:\s*(#.*)?$|def \w+\s*\($|for [\w, ]+ in .*:\s*$|\w+ = lambda\b)/m],
  ['Ruby', /^\s*def \w+[\s\S]*^\s*end\s*$/m],
  ['Python', /^\s*def \w+\s*\(/m],
  ['Rust', /^\s*(pub )?fn \w+\s*[(<]/m],
  ['Kotlin', /^\s*fun \w+\s*\(/m],
  ['Swift', /^\s*func \w+\s*\((_ )?\w+\s*:/m],
  ['Go', /^\s*func \w+\s*\(/m],
  ['PHP', /<\?php|\bfunction \w+\s*\(&\$/],
  ['C++', /\bvector\s*<|\bstd::|^\s*public:|^\s*using namespace\b/m],
  ['C#', /^\s*using System\b|\bpublic (static )?(void|int|bool|HashSet)\S* [A-Z]\w*\s*\(/m],
  ['Java', /^\s*import java\.|\bpublic (static )?(void|int|boolean|\w+<)\S* \w+\s*\(|\bint(\[\])+ \w+\s*[,)]/m],
  ['C', /^\s*#include\b|^\s*(void|int|bool)[\s*]+\w+\s*\(\s*(const )?(int|char)\b/m],
];

/** The language that code seems to be in, when it would not run as JavaScript. */
export function otherLanguageOf(code: string): string | undefined {
  const written = code.replace(/\/\*[\s\S]*?\*\/|\/\/.*/g, '').replace(/\s*\n\s*/g, '\n');
  return SIGNS.find(([, sign]) => sign.test(written))?.[0];
}
