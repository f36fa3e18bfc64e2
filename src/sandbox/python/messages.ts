import { z } from 'zod';
import { FAULT_KINDS } from '../fault.ts';
import { LIMITS } from '../limits.ts';
import type { Job, Report } from '../requests.ts';
import { shownSchema } from '../values/shown-schema.ts';
import { read } from './text.ts';

export { write } from './text.ts';

const words = z.string().max(5000);
const count = z.int().min(0);
const place = { line: count.optional(), cellId: words.optional() };
/** Facts that a harness adds. */
const simple = z.union([z.boolean(), z.number(), words, z.undefined()]);

const fault = z
  .object({
    kind: z.enum(FAULT_KINDS).exclude(['watchdog', 'stopped']),
    message: words,
    ...place,
    traceback: z
      .array(z.object({ name: words.optional(), ...place, line: count }))
      .max(20)
      .optional(),
    otherNames: z.array(words).max(10_000).optional(),
  })
  .catchall(simple)
  .optional();

const logs = z
  .array(z.string())
  .max(LIMITS.printedLines)
  .refine((lines) => lines.join('').length <= LIMITS.printedCharacters);

const reportSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('began') }),
  z.object({
    kind: z.literal('cell'),
    result: z.object({
      id: z.string(),
      outputs: z.array(shownSchema).max(LIMITS.printedLines + LIMITS.shownValues),
      value: z.unknown().optional(),
      fault,
    }),
  }),
  z.object({
    kind: z.literal('loaded'),
    load: z.object({ logs, hasExtras: z.boolean() }).catchall(simple).optional(),
    fault,
  }),
  z.object({
    kind: z.literal('called'),
    result: z
      .object({
        returned: z.unknown().optional(),
        args: z.array(z.unknown()),
        returnedArgument: count.optional(),
        work: z.number().min(0),
        logs,
        fault,
      })
      .catchall(simple),
  }),
  z.object({ kind: z.literal('ended'), fault }),
]);

/**
 * Reads what an interpreter says of one job, and gives undefined for anything of the wrong shape, size or order.
 * The reader's code shares that interpreter, so none of it is taken on trust.
 */
export function readerFor(job: Job): (message: unknown, isLast: boolean) => Report | undefined {
  const expected =
    job.kind === 'run'
      ? job.cells.flatMap(({ id }) => ['began', `cell ${id}`])
      : ['began', 'loaded', ...job.cases.map(() => 'called')];
  let [heard, room] = [0, LIMITS.reportCharacters as number];
  let owesCells = job.kind === 'run' && job.cells.length > 0;
  return (message, isLast) => {
    if (typeof message !== 'string') return undefined;
    room -= message.length;
    const report = room < 0 ? undefined : parsed(message);
    if (!report || isLast !== (report.kind === 'ended')) return undefined;
    if (report.kind === 'ended') return report.fault || !owesCells ? report : undefined;
    if (report.kind === 'cell') owesCells = !report.result.fault && heard + 1 < expected.length;
    const name = report.kind === 'cell' ? `cell ${report.result.id}` : report.kind;
    return name === expected[heard++] ? report : undefined;
  };
}

function parsed(message: string): Report | undefined {
  try {
    return reportSchema.parse(read(message)) as Report;
  } catch {
    return undefined;
  }
}
