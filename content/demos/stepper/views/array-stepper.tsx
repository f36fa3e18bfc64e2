import type { JSX } from 'react';
import { NUMBERS } from '../inputs.ts';
import { ARRAY_PROGRAMS, isSwap, type Sweep } from '../programs/arrays.ts';
import { Stepper } from '../stepper.tsx';
import type { Step } from '../trace.ts';
import { ArrayRow, numberEntries } from './array-row.tsx';

interface ArrayStepperProps {
  algorithm: keyof typeof ARRAY_PROGRAMS;
  input: number[];
}

/** The stepper for the algorithms that take an array of numbers. */
export function ArrayStepper({ algorithm, input }: ArrayStepperProps): JSX.Element {
  return (
    <Stepper program={ARRAY_PROGRAMS[algorithm]} label="Array" notation={NUMBERS} input={input} layout="above">
      {({ step }) => <SweptArray step={step} />}
    </Stepper>
  );
}

function SweptArray({ step }: { step: Step<Sweep> }): JSX.Element {
  const { nums, i, to, slow, fast } = step.variables;
  const [behind, ahead] = [slow ?? to, fast ?? i];
  const [upper, lower] = slow === undefined ? ['to', 'i'] : ['slow', 'fast'];
  return (
    <ArrayRow
      name="nums"
      entries={numberEntries(nums)}
      pointers={[
        [upper, behind],
        [lower, ahead],
      ]}
      settled={slow}
      written={isSwap(step) ? [behind, ahead] : []}
    />
  );
}
