import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { defineBuild, Refusal, z } from 'gliderbook/kit';
import { parseHTML } from 'linkedom';
import { expect, onTestFinished, test } from 'vitest';
import { readDemo } from '../../components/lesson/demo-props.ts';
import { readDemos } from '../../src/course/read-demos.ts';
import { gliderbook } from '../cli/gliderbook.ts';
import { LESSON } from './sample-lesson.ts';

const MANUAL = readFileSync('docs/kit.md', 'utf8');
const [TALLY, CENSUS] = [...MANUAL.matchAll(/```tsx\n(.*?)```/gs)].map(([, code]) => code);
const CENSUS_BUILD = /```ts\n(.*?)```/s.exec(MANUAL)[1];

const tag = (name, attributes = '') =>
  `<${name} id="${name.toLowerCase()}" description="A demo." ${attributes}>Look.</${name}>\n\n`;

function courseWith(tags, demos = {}) {
  const course = mkdtempSync(join(tmpdir(), 'course-'));
  onTestFinished(() => rmSync(course, { recursive: true }));
  const files = {
    'course.yaml': 'version: 1\ntitle: Own\nparts: [{ title: All, lessons: [sample] }]',
    'lessons/sample.mdx': LESSON.replace('<KeyPoints>', `${tags}<KeyPoints>`),
    ...Object.fromEntries(Object.entries(demos).map(([name, text]) => [`demos/${name}`, text])),
  };
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(course, name)), { recursive: true });
    writeFileSync(join(course, name), text);
  }
  return course;
}

const builtFrom = (course) => readDemos(course).filter(({ isDemo, isUsed }) => isDemo && isUsed);

test('the manual has a row for every name in the kit, and for no other', () => {
  const exported = [...readFileSync('components/kit/index.ts', 'utf8').matchAll(/^export (?:type )?\{([^}]*)\}/gm)];
  const names = exported.flatMap(([, list]) => list.replaceAll('type ', '').match(/\w+/g));
  const listed = MANUAL.match(/^\| `[^|]*/gm).flatMap((cell) => cell.match(/(?<=[|,] `)\w+/g));
  expect(names).toContain('useSimulation');
  expect(listed.sort()).toEqual(names.sort());
});

test('only what a lesson names is built, at any depth, and a helper of the same name is passed over', () => {
  const course = courseWith(tag('TallyCounter') + tag('OneCell'), {
    'week-1/tally-counter.tsx': TALLY,
    'parts/one-cell.tsx': 'export function OneCell() {}',
    'draft.tsx': 'export default not even code',
    '.tally-counter.tsx': TALLY,
  });
  expect(builtFrom(course).map(({ file }) => file)).toEqual([
    join(process.cwd(), 'content/demos/rules/one-cell.tsx'),
    join(course, 'demos/week-1/tally-counter.tsx'),
  ]);
});

test('a demo of the same name replaces the built-in one, and keeps its build file only in the same place', () => {
  const course = courseWith(tag('ShipRace') + tag('GunLeap'), {
    'ship-race.tsx': TALLY,
    'going-fast/gun-leap.tsx': TALLY,
  });
  expect(builtFrom(course).map(({ file, buildFile }) => [file, buildFile])).toEqual([
    [join(course, 'demos/going-fast/gun-leap.tsx'), join(process.cwd(), 'content/demos/going-fast/gun-leap.build.ts')],
    [join(course, 'demos/ship-race.tsx'), undefined],
  ]);
});

test('two demos that make one tag are refused', () => {
  const course = courseWith(tag('TallyCounter'), { 'a/tally-counter.tsx': TALLY, 'TallyCounter.tsx': TALLY });
  expect(() => readDemos(course)).toThrow(/tally-counter\.tsx: .*TallyCounter\.tsx is <TallyCounter> too/);
});

const GIVEN = { id: 'a', description: 'A demo.', where: 'a.mdx:9', figureNumber: '1', figureTag: 'A' };
const read = (attributes, build) =>
  readDemo({ ...GIVEN, ...attributes }, { name: 'a.build.ts', exports: { default: build && defineBuild(build) } });

test('with no build file, the further attributes are the props', async () => {
  const attributes = { number: 3, tag: 'x', open: true };
  expect((await readDemo({ ...GIVEN, ...attributes })).props).toEqual(attributes);
});

test('a build file reads the attributes, and is given proved facts', async () => {
  const props = ({ attributes, fact }) => ({ generations: attributes.laps * fact('glider', 'period') });
  expect((await read({ laps: '3' }, { attributes: { laps: z.coerce.number() }, props })).props).toEqual({
    generations: 12,
  });
});

const throwing = (error) => ({ props: () => Promise.reject(error) });

test.each([
  [{ lap: '3' }, { attributes: { laps: z.string() } }, 'a.mdx:9: unknown prop "lap". Did you mean "laps"?'],
  [{}, { attributes: { laps: z.string() } }, 'a.mdx:9: laps: is missing'],
  [{}, { props: ({ pattern }) => pattern('glidr') }, 'a.mdx:9: unknown pattern "glidr"'],
  [{}, throwing(new Refusal('too small.')), 'a.mdx:9: too small.'],
  [{}, throwing(new TypeError('slip')), 'a.mdx:9: a.build.ts failed. TypeError: slip'],
  [{}, { props: () => ({ marks: [() => 1] }) }, 'a.mdx:9: the prop "marks" is not plain data'],
  [{}, { props: () => {} }, 'a.build.ts: `props` returned no object'],
  [{}, undefined, 'a.build.ts: write `export default defineBuild('],
])('a mistake in a tag or its build file is named (%#)', (attributes, build, message) =>
  expect(read(attributes, build)).rejects.toThrow(message),
);

test('the manual’s demos, and built-in ones of which a file was copied, each get a figure, a slide and an embed', async () => {
  const tags =
    tag('TallyCounter', 'thing="Gliders"') + tag('Census', 'pattern="toad"') + tag('RuleEditor') + tag('OneCell');
  const course = courseWith(tags, {
    'tally-counter.tsx': TALLY,
    'census.tsx': CENSUS,
    'census.build.ts': CENSUS_BUILD,
    'rules/known-rules.ts': readFileSync('content/demos/rules/known-rules.ts', 'utf8').replace("'Maze'", "'Warren'"),
  });
  cpSync('content/demos/rules/one-cell.tsx', join(course, 'demos/rules/one-cell.tsx'));
  expect(await gliderbook('build', course)).toMatchObject({ status: 0, stderr: '' });

  const page = (path) => parseHTML(readFileSync(join(course, 'dist', path, 'index.html'), 'utf8')).document;
  const lesson = page('lessons/sample');
  expect(lesson.querySelector('#tallycounter astro-island').textContent).toContain('Gliders: 0');
  expect(lesson.querySelector('#tallycounter figcaption').textContent).toMatch(/Figure 2\s+Look\./);
  expect(lesson.querySelector('#census template[data-print]').innerHTML).toContain('Generation 1');
  expect(lesson.querySelector('#ruleeditor').textContent).toContain('Warren');
  for (const id of ['tallycounter', 'census', 'ruleeditor', 'onecell']) {
    expect(page('lessons/sample/slides').querySelector(`.slide-words[data-figure=${id}]`)).not.toBeNull();
    expect(page(`embed/sample/${id}`).querySelector('astro-island .demo')).not.toBeNull();
  }
});

test('a claim that is false on an author’s board fails the build', async () => {
  const build = CENSUS_BUILD.replace('{ size:', "{ edges: 'dead', size:");
  const course = courseWith(tag('Census', 'pattern="glider" side="3"'), {
    'census.tsx': CENSUS,
    'census.build.ts': build,
  });
  const { status, stderr } = await gliderbook('build', course);
  expect([status, existsSync(join(course, 'dist'))]).toEqual([1, false]);
  expect(stderr).toMatch(/sample\.mdx: figure "census".*glider/);
});

test('a name that the kit lacks is refused, with the likely one', async () => {
  const course = courseWith('', { 'slip.ts': "import { Bord } from 'gliderbook/kit'; export const board = Bord;" });
  await expect(import(join(course, 'demos/slip.ts'))).rejects.toThrow(
    'slip.ts: gliderbook/kit has no "Bord". Did you mean "Board"?',
  );
});
