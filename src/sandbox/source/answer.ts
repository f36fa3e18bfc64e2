import { compileModule } from '../compile.ts';
import { withOverflowUncaught } from './deep-calls.ts';
import { isPrint } from './effects.ts';
import { entryOf, functionNames } from './entry.ts';
import { withoutExtras } from './extras.ts';
import { loopVariablesIn, parseScript, someNode } from './syntax.ts';
import { Variables } from './variables.ts';

/** Code whose function is to be called, ready to run. */
export interface Answer {
  readonly script: string;
  /** JavaScript that gives the function, once the script has run. */
  readonly entry: string;
  /** Whether the code as it was written prints, or does more than its function needs. */
  readonly hasExtras: boolean;
  readonly functionNames: readonly string[];
  /** They must exist before it runs, or strict code and classes could not leave them undeclared. */
  readonly loopVariables: readonly string[];
}

let last: { readonly key: string; readonly answer: Answer } | undefined;

/** It remembers the last, since an answer that passes the small cases comes back for the large one. */
export function prepareAnswer(code: string, name: string, dropsExtras: boolean): Answer {
  const key = JSON.stringify([code, name, dropsExtras]);
  if (last?.key !== key) last = { key, answer: prepared(code, name, dropsExtras) };
  return last.answer;
}

function prepared(code: string, name: string, dropsExtras: boolean): Answer {
  const script = compileModule(code);
  const program = parseScript(script);
  if (!program) return { script, entry: name, hasExtras: false, functionNames: [], loopVariables: [] };
  const variables = new Variables(program);
  const entry = entryOf(name, program, variables);
  const bare = withoutExtras(script, program, variables, entry);
  return {
    script: withOverflowUncaught(dropsExtras ? bare : script),
    entry: entry.expression,
    hasExtras: bare !== script || someNode(program, (node) => isPrint(node, variables)),
    functionNames: functionNames(variables),
    loopVariables: loopVariablesIn(program).flatMap((node) => {
      const variable = variables.of(node);
      return variable?.scope === program ? variable.name : [];
    }),
  };
}
