import { readFileSync } from 'node:fs';
import { compile } from '@mdx-js/mdx';
import remarkMath from 'remark-math';
import { z } from 'zod';
import { paceShape, readCases } from '../../components/lesson/boards/read-cases.ts';
import { sceneShape } from '../../components/simulator/scene-props.ts';
import { propOf, type Tag, tagsIn } from '../../src/build/lesson-tags.ts';
import { remarkBoardParts } from '../../src/build/remark-board-parts.ts';
import { readLibrary } from '../../src/course/read-course.ts';
import { identify } from '../../src/life/analysis/identify.ts';

const library = readLibrary('content');

/** What the build makes of one figure in some MDX. */
export async function casesIn(value: string, id = 'f') {
  let figure: Tag;
  const find = () => (tree) => {
    figure = tagsIn(tree).find((tag) => propOf(tag, 'id') === id);
  };
  await compile({ path: 'sample.mdx', value }, { remarkPlugins: [remarkMath, remarkBoardParts, find] });
  const given = Object.fromEntries(figure.attributes.map(({ name, value }) => [name, value]));
  const props = {
    ...z.object({ ...sceneShape, ...paceShape }).parse(given),
    patterns: given.patterns?.split(' '),
    chooseBy: given.chooseBy,
    filmstrip: given.filmstrip,
    rotor: given.show === 'rotor',
  };
  const parts = JSON.parse(given.figureParts ?? '[]');
  return readCases({ props, parts, where: 'sample.mdx:1' }, library, (cells, world) => identify(cells, { world }));
}

/** A `<Simulator>` with these props, and these lines between its tags. */
export const casesOf = (props: string, ...lines: string[]) =>
  casesIn([`<Simulator id="f" ${props}>`, ...lines, 'The caption.', '</Simulator>'].join('\n'));

export const casesInLesson = (slug: string, id: string) =>
  casesIn(readFileSync(`content/lessons/${slug}.mdx`, 'utf8').replace(/^---.*?---/s, ''), id);
