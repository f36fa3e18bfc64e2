import { describe, expect, test } from 'vitest';
import { lifeFitsTheEvidence } from '../../components/exercise/kinds/rule/form.tsx';
import { entryOf, withEntry } from '../../components/teach/compose/maker/entry-of.ts';
import { blankForm, FORM_KINDS } from '../../components/teach/compose/maker/form.ts';
import { formOf } from '../../components/teach/compose/maker/read-form.ts';
import {
  BLANK_REQUIREMENTS,
  requirementsFormOf,
  requirementsOf,
} from '../../components/teach/compose/maker/requirements-form.ts';
import { placedAt, sizeHolding } from '../../components/teach/compose/maker/stamp.ts';
import { faultIn, fieldsOf } from '../../components/teach/compose/maker/write-exercise.ts';
import { rowOf } from '../../components/teach/compose/model/entries.ts';
import { readBank } from '../../src/course/read-bank.ts';
import { studentCopy } from '../../src/exercises/assignment.ts';
import { parseExercise } from '../../src/exercises/exercise-schema.ts';
import { requireSchema } from '../../src/exercises/require-schema.ts';
import { taskFor } from '../../src/exercises/variant.ts';
import { parsePicture } from '../../src/life/formats/picture.ts';
import { parseRleBody } from '../../src/life/formats/rle.ts';
import { boundsOf, translate } from '../../src/life/pattern.ts';

const blinker = translate(parsePicture('OOO'), 2, 5);
const still = { ...BLANK_REQUIREMENTS, kinds: ['still-life'] };
const formWith = (fields) => ({ ...blankForm(), cells: blinker, require: still, ...fields });
const newEntry = (fields) => entryOf({ form: formWith(fields) }, [], []);
const exerciseOf = (entry) => rowOf(entry, []).item.exercise;
const edit = (original, fields, entries = [original]) =>
  entryOf({ form: { ...formOf(exerciseOf(original)), ...fields }, original }, entries, []);

describe('a new exercise', () => {
  test.each(FORM_KINDS)('the form for %s makes an exercise, which opens as the same form', (kind) => {
    const form = formWith({
      kind,
      prompt: 'Go on.',
      hints: 'One\n\nTwo',
      options: ['a', 'b'],
      rightOption: 1,
      turn: true,
      edges: 'wrap',
    });
    const exercise = exerciseOf(entryOf({ form }, [], []));
    expect(faultIn(form)).toBeUndefined();
    expect(exercise).toMatchObject({ kind, variants: [{ hints: ['One', 'Two'] }] });
    expect(fieldsOf(formOf(exercise))).toEqual(fieldsOf(form));
  });

  test('students get the cells and the region where they were drawn', () => {
    const region = { x: 1, y: 4, width: 3, height: 2 };
    const task = taskFor(exerciseOf(newEntry({ kind: 'complete', region, columns: 9, rows: 7 })), 1);
    expect(task).toMatchObject({ region, board: { cells: blinker, view: { width: 9, height: 7 } } });
  });

  test('a drawing left over from another kind is not given away in a build', () => {
    expect(newEntry({ kind: 'build', turn: true })).toEqual({
      id: 'build',
      kind: 'build',
      title: 'Build',
      prompt: 'Build a pattern that meets these requirements.',
      board: { size: '12x12' },
      require: { kind: 'still-life' },
      points: 1,
    });
  });

  test('the evidence follows the secret rule, which is only in the solution', () => {
    // Under B3/S1 the ends of a row of three survive, its middle dies, and a cell is born above and below the middle.
    const entry = newEntry({ kind: 'rule', secretRule: 'B3/S1', rule: 'B3/S1' });
    expect(entry.evidence).toEqual([{ before: { rle: '3o!', x: 2, y: 5 }, after: { rle: 'bo$obo$bo!', x: 2, y: 4 } }]);
    expect(entry.solution).toEqual({ rule: 'B3/S1' });
    expect(JSON.stringify(studentCopy({ exercises: [entry] }))).not.toContain('B3');
  });

  test('evidence that Life would give too is noticed', () => {
    // No cell near a row of three has six neighbours, and its ends have one.
    expect(lifeFitsTheEvidence(formWith({ kind: 'rule', secretRule: 'B36/S23' }))).toBe(true);
    expect(lifeFitsTheEvidence(formWith({ kind: 'rule', secretRule: 'B3/S123' }))).toBe(false);
  });

  test.each([
    [{ cells: [] }, /Draw something/],
    [{ kind: 'text' }, /Write the question/],
    [{ kind: 'classify', ask: [] }, /asked for/],
    [{ random: { columns: 2, rows: 2, cells: 4 } }, /fill the patch/],
    [{ kind: 'choice', prompt: '?', options: ['a', ' '] }, /every option/],
    [{ kind: 'choice', prompt: '?', options: ['a', 'b'] }, /right option/],
    [{ kind: 'complete', region: { x: 10, y: 0, width: 3, height: 3 } }, /runs off the board/],
    [{ kind: 'build', require: BLANK_REQUIREMENTS }, /at least one requirement/],
    [{ kind: 'build', require: { ...still, boxWidth: 3 } }, /both the width and the height/],
    [{ kind: 'build', require: { ...still, population: { min: 9, max: 4 } } }, /fewest live cells is more/],
  ])('fault %# is named in the words of the form', (fields, message) => {
    expect(faultIn(formWith(fields))).toMatch(message);
  });
});

describe('requirements', () => {
  test('the form holds every requirement that the schema has', () => {
    const all = {
      kind: ['oscillator', 'spaceship'],
      name: 'glider',
      period: 4,
      speed: 'c/4',
      direction: 'diagonal',
      population: 5,
      box: '3x4',
      lifespan: { min: 0 },
      leaves: { block: 2 },
      finalPeriod: 2,
      oneObject: true,
      not: ['toad', '3o!'],
    };
    expect(Object.keys(all).sort()).toEqual(Object.keys(requireSchema.shape).sort());
    expect(requirementsOf(requirementsFormOf(all))).toStrictEqual(all);
  });

  test.each([
    ['2c/4', 'c/2'],
    [' C / 4', 'c/4'],
    ['1c/1', 'c'],
    ['(2, 1)c/6', '(2,1)c/6'],
  ])('the speed "%s" is written as %s', (speed, written) => {
    expect(requirementsOf({ ...BLANK_REQUIREMENTS, speed })).toEqual({ speed: written });
  });
});

describe('editing', () => {
  const byHand = {
    id: 'seven',
    kind: 'build',
    prompt: 'Build a still life of seven cells.',
    points: 2,
    require: { kind: ['still-life'], population: { min: 7, max: 7 } },
    nearMiss: { rle: '2o$2o!' },
  };

  test('a new hint changes nothing else in an exercise that was written by hand', () => {
    expect(edit(byHand, { hints: 'Try a loaf.' })).toEqual({ ...byHand, hints: ['Try a loaf.'] });
  });

  test('a new goal keeps the id and the points, and drops the near miss of the old one', () => {
    const { nearMiss, ...rest } = byHand;
    expect(edit(byHand, { title: 'Any', require: still })).toEqual({
      ...rest,
      title: 'Any',
      require: { kind: 'still-life' },
    });
  });

  test('an edit that outlives its draft does not overwrite a namesake in the next', () => {
    const namesake = { id: 'seven', kind: 'text', prompt: 'Why seven?' };
    expect(withEntry([namesake], edit(byHand, {}, [namesake]))).toEqual([namesake, { ...byHand, id: 'seven-2' }]);
  });

  test('no form is offered for variants, or for evidence that it could not make again', () => {
    const rule = newEntry({ kind: 'rule' });
    expect(formOf(exerciseOf({ ...byHand, variants: [{}, { prompt: 'Again.' }] }))).toBeNull();
    expect(formOf(exerciseOf({ ...rule, evidence: [...rule.evidence, ...rule.evidence] }))).toBeNull();
    expect(formOf(exerciseOf({ ...rule, solution: undefined }))).toBeNull();
  });

  test('each variant in the bank, put through the forms, still sets the same task', () => {
    const asked = (exercise) => {
      const { hints, nearMiss, solution, require, ...task } = taskFor(exercise, 1);
      return { ...task, require: require && requirementsFormOf(require) };
    };
    const singles = readBank('content').flatMap((exercise) =>
      exercise.variants.map((variant) => ({ ...exercise, turn: false, variants: [variant] })),
    );
    const editable = singles.filter((exercise) => !['rule', 'code'].includes(exercise.kind) || formOf(exercise));
    expect(editable.length).toBeGreaterThan(20);
    for (const exercise of editable) {
      const again = parseExercise(JSON.parse(JSON.stringify({ id: 'a', ...fieldsOf(formOf(exercise)) })), exercise.id);
      expect(asked(again), exercise.id).toEqual(asked(exercise));
    }
  });
});

describe('stamps', () => {
  const size = { columns: 12, rows: 12 };

  test('the board grows to hold a stamp, up to its limit', () => {
    expect(sizeHolding(parseRleBody('13o!'), size)).toEqual({ columns: 17, rows: 12 });
    expect(sizeHolding(parseRleBody('64o!'), size).columns).toBe(64);
    expect(() => sizeHolding(parseRleBody('65o!'), size)).toThrow('65 by 1');
  });

  test('a stamp is centred on its cell, and kept on the board', () => {
    expect(boundsOf(placedAt(blinker, size, { x: 4, y: 7 }))).toMatchObject({ x: 3, y: 7 });
    expect(boundsOf(placedAt(blinker, size, { x: 11, y: 0 }))).toMatchObject({ x: 9, y: 0 });
  });
});
