import { z } from 'zod';
import { ContentError, parseOrRefuse } from '../input/content-error.ts';
import { acceptedBy, idSchema } from '../input/fields.ts';
import { parsePlace, parseSize } from '../input/geometry.ts';
import { parseRule } from '../life/rule.ts';
import { refuseOversized } from './answer.ts';
import { ANSWER_SCHEMAS } from './answer-schema.ts';
import { codeShape, hasEveryArgument } from './code/code-schema.ts';
import { requireSchema } from './require-schema.ts';

// No field has a default here. An exercise's revision is a hash of what was written, and must outlast new fields.

export const MAX_BOARD_SIDE = 64;
/** In characters, for a prompt, a hint or any other text that an author writes. */
export const MAX_WORDS_LENGTH = 50_000;
const MAX_RANDOM_CELLS = 100;
const MAX_RANDOM_GENERATIONS = 8;
export const LEVELS = ['warm-up', 'core', 'hard'] as const;

const words = z.string().trim().min(1).max(MAX_WORDS_LENGTH);
const place = acceptedBy(parsePlace);
const size = acceptedBy((text) => parseSize(text, MAX_BOARD_SIDE));
const rle = z.string().max(10_000).pipe(acceptedBy(refuseOversized));
/** Cells that an author wrote, unlike a student's, are laid out before they are checked. */
const cells = ANSWER_SCHEMAS.board.extend({ rle }).strict();

const board = z.strictObject({
  size,
  rle: rle.optional(),
  at: place.optional(),
  edges: z.enum(['plane', 'wrap', 'dead']).optional(),
  rule: acceptedBy(parseRule).optional(),
});

const common = { prompt: words, hints: z.array(words).max(6).optional(), explanation: words.optional() };
/** An answer that passes, and a plausible one that does not. */
const examples = <Schema extends z.ZodType>(answer: Schema) => ({
  solution: answer.optional(),
  nearMiss: answer.optional(),
});
const drawn = { ...common, ...examples(cells) };

const KIND_SCHEMAS = [
  z
    .strictObject({
      kind: z.literal('predict'),
      ...common,
      board,
      generations: z.int().min(1).max(1000).optional(),
      random: z.strictObject({ size, cells: z.int().min(3).max(MAX_RANDOM_CELLS) }).optional(),
    })
    .refine(
      ({ random, generations = 1 }) => !random || generations <= MAX_RANDOM_GENERATIONS,
      `a random board can be predicted for at most ${MAX_RANDOM_GENERATIONS} generations`,
    )
    .refine(({ random, board }) => !random || !board.rle, 'give "random" or the board\'s "rle", and not both'),
  z.strictObject({
    kind: z.literal('classify'),
    ...common,
    board,
    ask: z.array(z.enum(['kind', 'period', 'speed'])).min(1),
  }),
  z.strictObject({
    kind: z.literal('build'),
    ...drawn,
    board: board.omit({ rle: true, at: true }).optional(),
    require: requireSchema,
  }),
  z.strictObject({
    kind: z.literal('complete'),
    ...drawn,
    board,
    region: z.strictObject({ size, at: place }).optional(),
    changes: z.int().min(1),
    require: requireSchema,
  }),
  z.strictObject({
    kind: z.literal('collide'),
    ...drawn,
    board: board.omit({ edges: true, rule: true }).optional(),
    gliders: z.int().min(1).max(8),
    require: requireSchema,
  }),
  z.strictObject({ kind: z.literal('reverse'), ...drawn, board }),
  z.strictObject({
    kind: z.literal('rule'),
    ...common,
    ...examples(ANSWER_SCHEMAS.rule),
    board: board.pick({ size: true, edges: true }),
    evidence: z
      .array(z.strictObject({ before: cells, after: cells }))
      .min(1)
      .max(6),
  }),
  z.strictObject({
    kind: z.literal('choice'),
    ...common,
    ...examples(z.strictObject(ANSWER_SCHEMAS.choice.shape, 'write it as { choice: 0 }, counting the options from 0')),
    board: board.optional(),
    options: z
      .array(z.union([words, z.number()], 'give each option as text'))
      .min(2)
      .max(8),
  }),
  z.strictObject({ kind: z.literal('text'), ...common, board: board.optional() }),
  z
    .strictObject({
      kind: z.literal('code'),
      ...common,
      ...examples(
        z.strictObject(ANSWER_SCHEMAS.code.shape, 'write "code: |" on a line beneath it, and the code beneath that'),
      ),
      ...codeShape,
    })
    .refine(hasEveryArgument, 'in every case, "given" must be a list with one value for each name in "takes"')
    .refine(
      ({ inPlace, random }) => !inPlace || random?.large,
      'a copy shows only on a large input, so "inPlace" needs "random" with "large"',
    ),
] as const;

export const EXERCISE_KINDS = KIND_SCHEMAS.map(({ shape }) => shape.kind.value);

const variantSchema = z.discriminatedUnion('kind', KIND_SCHEMAS, `give one of: ${EXERCISE_KINDS.join(', ')}`);

const headSchema = z.looseObject({
  id: idSchema,
  title: words.optional(),
  lesson: idSchema.optional(),
  level: z.enum(LEVELS).optional(),
  turn: z.boolean().optional(),
  variants: z.array(z.record(z.string(), z.unknown())).min(1).max(64).optional(),
});

export type BoardSpec = z.output<typeof board>;
/** One version of an exercise, with the fields that all its versions share filled in. */
export type Variant = z.output<typeof variantSchema>;
export type ExerciseKind = Variant['kind'];

export interface Exercise {
  readonly id: string;
  readonly kind: ExerciseKind;
  readonly title?: string;
  readonly lesson?: string;
  readonly level?: (typeof LEVELS)[number];
  /** Whether each student sees the board turned or mirrored their own way. */
  readonly turn?: boolean;
  readonly variants: readonly [Variant, ...Variant[]];
}

/** Reads an exercise as it is written. Each entry of `variants` replaces some of the fields beside it. */
export function parseExercise(data: unknown, where: string): Exercise {
  const { id, title, lesson, level, turn, variants: changes, ...shared } = parseOrRefuse(headSchema, data, where);
  const variants = (changes ?? [{}]).map((change, index) =>
    parseOrRefuse(variantSchema, { ...shared, ...change }, changes ? `${where}: variant ${index + 1}` : where),
  ) as [Variant, ...Variant[]];
  const { kind } = variants[0];
  if (variants.some((each) => each.kind !== kind))
    throw new ContentError(where, 'its variants differ in kind. Give them one.');
  if (kind === 'code' && turn) throw new ContentError(where, 'a code exercise has no board to turn. Remove "turn".');
  return { id, kind, title, lesson, level, turn, variants };
}
