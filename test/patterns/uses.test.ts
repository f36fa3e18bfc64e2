import { describe, expect, test } from 'vitest';
import { exercisesByPattern } from '../../components/patterns/model/exercise-uses.ts';
import { patternUsesIn } from '../../src/build/pattern-uses.ts';
import { readBank } from '../../src/course/read-bank.ts';
import { idsOf, library } from './library.ts';

describe('an exercise', () => {
  const uses = exercisesByPattern(readBank('content'), library);
  const patternsIn = (exercise: string) => [...uses.keys()].filter((id) => idsOf(uses.get(id)).includes(exercise));

  test.each([
    ['pulsar', 'mend-the-pulsar'],
    ['gosper-glider-gun', 'mend-the-gun'],
    ['gosper-glider-gun', 'stop-the-stream'],
    ['eater-1', 'feed-the-eater'],
    ['beehive', 'four-beehives'],
  ])('is listed with the %s that it gives the student: %s', (id, exercise) => {
    expect(patternsIn(exercise)).toContain(id);
  });

  test.each([
    'seven-cell-still-life',
    'draw-a-spaceship',
    'row-to-fifteen',
    'stay-blink-or-go',
    'which-way',
    'doomsday',
  ])('is listed with no pattern if that is its answer, or beside the point: %s', (exercise) => {
    expect(patternsIn(exercise)).toEqual([]);
  });

  test('is listed with the pattern that it starts from, and not the one that solves it', () => {
    expect(patternsIn('four-cells-no-block')).toEqual(['block']);
    expect(patternsIn('mend-the-pulsar')).toEqual(['pulsar']);
    expect(patternsIn('stretch-a-ship')).toEqual(['lwss']);
    expect(patternsIn('stop-the-stream')).not.toContain('eater-1');
  });
});

test('a lesson uses the patterns in its figures, its facts, its maths and its links', () => {
  const tag = (name, props, ...children) => ({
    type: 'mdxJsxFlowElement',
    name,
    attributes: Object.entries(props).map(([name, value]) => ({ type: 'mdxJsxAttribute', name, value })),
    children,
  });
  const children = [
    tag('Simulator', { id: 'block', pattern: 'toad' }),
    tag(
      'Section',
      { id: 'more' },
      tag('Gallery', { patterns: 'jam mold' }),
      tag('Fact', { of: 'pulsar', is: 'period' }),
      { type: 'inlineMath', value: 'p = \\fact{unix}{period}' },
      { type: 'link', url: '/patterns/clock/', children: [] },
      { type: 'link', url: '/patterns/?kind=gun', children: [] },
    ),
  ];
  expect(patternUsesIn({ type: 'root', children })).toEqual([
    { patternId: 'toad' },
    ...['jam', 'mold', 'pulsar', 'unix', 'clock'].map((patternId) => ({ patternId, sectionId: 'more' })),
  ]);
});
