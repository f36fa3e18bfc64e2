import { type ExportNamedDeclaration, type FunctionDeclaration, parse } from 'acorn';
import { transform } from 'sucrase';

export const SYNTAX = { ecmaVersion: 'latest', sourceType: 'module', locations: true } as const;

interface SplitSource {
  readonly imports: readonly { names: string[]; from: string }[];
  /** The rest of the file as plain JavaScript, without its doc comments or the word `export`. */
  readonly shown: string;
  /** Of the exported function. */
  readonly name: string;
}

/** Parts the TypeScript of a file that exports one function. A reader need not know TypeScript, so the types go. */
export function splitSource(typescript: string): SplitSource {
  const { code } = transform(typescript, { transforms: ['typescript'], disableESTransforms: true });
  const { body } = parse(code, SYNTAX);
  const imports = body.filter((node) => node.type === 'ImportDeclaration');
  const exported = body.find((node) => node.type === 'ExportNamedDeclaration') as ExportNamedDeclaration;
  return {
    imports: imports.map(({ specifiers, source }) => ({
      names: specifiers.map(({ start, end }) => code.slice(start, end)),
      from: String(source.value),
    })),
    shown: code
      .slice(imports.at(-1)?.end)
      .replace(/\/\*\*.*?\*\/\s*|^export /gms, '')
      .trim(),
    name: (exported.declaration as FunctionDeclaration).id.name,
  };
}
