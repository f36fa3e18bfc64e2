import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { type Identifier, type Program, parse } from 'acorn';
import MagicString from 'magic-string';
import { transform } from 'sucrase';
import type { Plugin } from 'vite';
import { shown } from '../../course/course-files.ts';
import { ContentError, suggest } from '../../input/content-error.ts';

const ENTRIES = new Map([
  ['gliderbook/kit', new URL('../../../components/kit/index.ts', import.meta.url)],
  ['gliderbook/algorithms', new URL('../../algorithms/index.ts', import.meta.url)],
]);

const pathOf = (url: URL): string => fileURLToPath(url).replaceAll('\\', '/');

/**
 * Turns `import { Board } from 'gliderbook/kit'` into an import of the file that has `Board`, in this very copy of the
 * package. So a page loads only what its demos name, and a worker is not handed React and the style sheets.
 */
export function kitImports(): Plugin {
  const exportsOf = new Map([...ENTRIES].map(([entry, url]) => [entry, filesBehind(url)]));
  return {
    name: 'gliderbook-kit',
    // For `import * as kit`, which gets the whole.
    resolveId: {
      order: 'pre',
      handler(id, importer) {
        const url = ENTRIES.get(id);
        return url && this.resolve(pathOf(url), importer);
      },
    },
    transform: {
      filter: { id: /\.[jt]sx?(\?|$)/, code: /['"]gliderbook\/(kit|algorithms)['"]/ },
      handler(code, id) {
        const edited = new MagicString(code);
        const lang = /\.tsx(\?|$)/.test(id) ? 'tsx' : /\.ts(\?|$)/.test(id) ? 'ts' : 'jsx';
        for (const node of (this.parse(code, { lang }) as Program).body) {
          if (node.type !== 'ImportDeclaration') continue;
          const files = exportsOf.get(String(node.source.value));
          const named = node.specifiers.filter((each) => each.type === 'ImportSpecifier');
          if (!files || named.length < node.specifiers.length) continue;
          const direct = named.map(({ imported, local }) => {
            const { name } = imported as Identifier;
            const file = files.get(name);
            if (file) return `import { ${name} as ${local.name} } from ${JSON.stringify(file)};`;
            const mend = suggest(name, [...files.keys()], 'See docs/kit.md. If it is a type, write `type` before it.');
            throw new ContentError(shown(id.replace(/\?.*/, '')), `${node.source.value} has no "${name}". ${mend}`);
          });
          edited.update(node.start, node.end, direct.join(''));
        }
        return { code: edited.toString(), map: edited.generateMap({ hires: 'boundary' }) };
      },
    },
  };
}

/** The file behind each value that an index exports. */
function filesBehind(index: URL): Map<string, string> {
  const { code } = transform(readFileSync(index, 'utf8'), { transforms: ['typescript'] });
  const { body } = parse(code, { ecmaVersion: 'latest', sourceType: 'module' });
  return new Map(
    body
      .filter((node) => node.type === 'ExportNamedDeclaration')
      .flatMap(({ specifiers, source }) =>
        specifiers.map(({ exported }) => [
          (exported as Identifier).name,
          pathOf(new URL(String(source?.value), index)),
        ]),
      ),
  );
}
