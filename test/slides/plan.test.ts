import { compile } from '@mdx-js/mdx';
import remarkMath from 'remark-math';
import { expect, test } from 'vitest';
import { remarkLesson } from '../../src/build/remark-lesson.ts';

const figure = (id) => `<Simulator id="${id}" />`;
const POINTS = '<KeyPoints>A point.</KeyPoints>';
const ASK = '<Ask question="Why?">Because.</Ask>';

/** Each slide as "id kind figure", for a lesson with an opening figure and one section. */
async function slidesOf(...blocks) {
  const value = [
    figure('opening'),
    '<Preparation /><Objectives />',
    '<Section id="idea" headline="A claim">',
    ...blocks,
    '</Section>',
    '<Recap /><Sources />',
  ].join('\n\n');
  const { data } = await compile({ path: 'sample.mdx', value }, { remarkPlugins: [remarkMath, remarkLesson] });
  return data.astro.frontmatter.outline.slides.map(({ id, kind, figure }) => `${id} ${kind} ${figure ?? 'none'}`);
}

test('a deck opens with the first figure and closes with a recap', async () => {
  expect(await slidesOf(figure('a'), POINTS)).toEqual(['title title opening', 'idea points a', 'recap recap none']);
});

test.each([
  ['no figure has only its points', [POINTS], ['idea points none']],
  ['no figure borrows the one that it refers to', ['See <Ref to="opening" />.', POINTS], ['idea points opening']],
  [
    'a formula and no figure shows the formula',
    ['$$\nx\n$$', POINTS, ASK],
    ['idea points idea', 'idea--question question idea'],
  ],
  [
    'several figures and questions has a slide for each, in order',
    [ASK, figure('a'), figure('b'), ASK, POINTS],
    ['idea--question question a', 'idea points a', 'b figure b', 'idea--question-2 question b'],
  ],
  [
    'key points that name a figure puts them beside it',
    [figure('a'), figure('b'), '<KeyPoints figure="b">A point.</KeyPoints>'],
    ['a figure a', 'idea points b'],
  ],
  [
    'a hint for readers keeps it off the slides',
    ['<Ask question="Stuck?" noSlide>Try.</Ask>', '<Ask question="Why?" figure="opening">So.</Ask>', POINTS],
    ['idea points none', 'idea--question question opening'],
  ],
])('a section with %s', async (_claim, blocks, slides) => {
  expect((await slidesOf(...blocks)).slice(1, -1)).toEqual(slides);
});

test('key points that name no figure are refused, with the mend', async () => {
  await expect(slidesOf('<KeyPoints figure="openin">A point.</KeyPoints>')).rejects.toThrow(
    /sample\.mdx:7: no figure has the id "openin"\. Did you mean "opening"\?/,
  );
});
