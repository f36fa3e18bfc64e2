/** What keeps Python that was written for Jupyter from running here. */
import { isText, languageOf, type Notebook } from '../notebook.ts';
import type { RunsState } from '../runs.ts';

/** The standard library, as far as a notebook is likely to import it. A test holds it to the interpreter. */
export const STANDARD_MODULES = new Set(
  `__future__ abc argparse array ast asyncio atexit base64 binascii bisect builtins bz2 calendar cmath code codecs
  collections colorsys configparser contextlib contextvars copy cProfile csv ctypes dataclasses datetime decimal difflib
  dis doctest email enum errno fileinput fnmatch fractions functools gc getopt gettext glob graphlib gzip hashlib heapq hmac
  html importlib inspect io ipaddress itertools json keyword linecache locale logging math mimetypes numbers operator os
  pathlib pdb pickle platform pprint profile pstats queue random re reprlib secrets shlex shutil signal sqlite3 statistics
  string struct sys tarfile tempfile textwrap time timeit token tokenize tomllib traceback tracemalloc types typing unicodedata
  unittest uuid warnings weakref xml zipfile zlib`.split(/\s+/),
);

const REACHES_OUT: readonly (readonly [modules: RegExp, why: string])[] = [
  [/^(urllib3?|requests|httpx?|socket|ftplib|smtplib|webbrowser)$/, 'It uses the network, and code here has none.'],
  [/^(subprocess|multiprocessing|threading|concurrent)$/, 'It starts a program or a thread, which code here cannot.'],
  [/^(tkinter|turtle|pygame)$/, 'It opens a window, and code here has none.'],
  [/^(IPython|ipywidgets|google)$/, 'It uses Jupyter’s own display or widgets. Use show(…), or a slider.'],
];

const IDLE_MAGIC =
  /^([ \t]*)(%(?:matplotlib|config|(?:re)?load_ext|autoreload|precision|xmode)\b.*|%%time(?:it)?\b.*)$/gm;
const TIMED = /^([ \t]*)(%time(?:it)?) +(?!-)(.+)$/gm;
const STRINGS_AND_COMMENTS = /"""[\s\S]*?"""|'''[\s\S]*?'''|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|#.*/g;

/** Makes a comment of each magic that changes no result. What `%time` timed is still run. */
export function withoutIdleMagics(code: string): string {
  return code.replace(IDLE_MAGIC, '$1# $2').replace(TIMED, '$1$3  # $2');
}

/** Why a cell cannot run, whatever the others do. Without `packages`, its imports are taken on trust. */
export function obstacleIn(code: string, packages?: readonly string[]): string | undefined {
  const bare = code.replace(STRINGS_AND_COMMENTS, '""');
  const [, command] = /^[ \t]*(?:\w+ *= *)?(! *[a-z./[]|%%?[a-z]\w*)/im.exec(bare.replace(/\([^()]*\)/g, '()')) ?? [];
  if (command?.startsWith('!')) return 'It has a shell command, and code here has no shell.';
  if (command) return `It has ${command}, which is a command of Jupyter’s and not Python.`;
  if (/^\?*[\w.]+\?+[ \t]*$|^\?+[\w.]+/m.test(bare)) return 'It asks for help with “?”. Write help(…).';

  const modules = [...bare.matchAll(/^[ \t]*(?:from +(\w+)[\w.]* +import\b|import +(.+))/gm)].flatMap(
    ([, from, list = '']) => from ?? list.split(',').flatMap((each) => /\w+/.exec(each)?.[0] ?? []),
  );
  const [, outside] = REACHES_OUT.find(([names]) => modules.some((name) => names.test(name))) ?? [];
  if (outside) return outside;
  const isGuarded = /^\s*except\b.*\b(Import|ModuleNotFound)Error/m.test(bare);
  const missing =
    !isGuarded && packages && modules.find((name) => !STANDARD_MODULES.has(name) && !packages.includes(name));
  if (missing) return `It imports ${missing}, which this course does not have.`;
  if (/(?<![\w.]|def )input\(/.test(bare)) return 'It asks for input. Set the value in the code, or with a slider.';
  const readsFile = /(?<![\w.]|def )open\([^,()]*(\)|, *["']r)|\.(read_csv|read_excel|loadtxt|genfromtxt|imread)\(/;
  return readsFile.test(code) ? 'It reads a file, and code here sees only the files that it writes.' : undefined;
}

/** The numbers of the cells that cannot run, under each reason. Reading can mislead, so each must have failed as it stands. */
export function obstaclesIn(
  notebook: Notebook,
  packages: readonly string[],
  outcomes: RunsState['outcomes'],
): Map<string, number[]> {
  const found = new Map<string, number[]>();
  if (languageOf(notebook) !== 'python') return found;
  for (const [index, cell] of notebook.cells.entries()) {
    const { fault, from } = outcomes.get(cell.id) ?? {};
    const hasFailed = fault && isText(cell) && Object(from?.at(-1)).text === cell.text;
    const why = hasFailed && obstacleIn(cell.text, packages);
    if (why) found.set(why, [...(found.get(why) ?? []), index + 1]);
  }
  return found;
}
