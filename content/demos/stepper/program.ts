import type { Listing } from 'gliderbook/kit';
import type { Step, Stride } from './trace.ts';

/** What to say after each stop, under the first characters of its code. `call` and `end` stand for the two ends. */
export type Narration<Input, Variables> = Record<
  string,
  (variables: Variables, step: Step<Variables>, input: Input) => string
>;

/** An algorithm, with all that the stepper needs to tell its story. */
export interface Program<Input, Variables> {
  readonly listing: Listing;
  readonly trace: (input: Input) => Step<Variables>[];
  readonly strides: readonly Stride[];
  readonly narration: Narration<Input, Variables>;
  /** Holds the last step against an independent answer. */
  readonly isRight: (variables: Variables, input: Input) => boolean;
}

export function narrate<Input, Variables>(
  { narration }: Program<Input, Variables>,
  step: Step<Variables>,
  input: Input,
): string {
  const [, say] = Object.entries(narration).find(([opening]) => step.code.startsWith(opening)) ?? [];
  if (!say) throw new Error(`The stepper has no words for "${step.code}". Add them to the program's narration.`);
  return say(step.variables, step, input);
}
