import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import type { Plugin } from 'vite';
import { highlightedLines } from '../../site/highlight.ts';
import { splitSource } from '../../site/split-source.ts';
import { instrument } from './instrument.ts';

const PREFIX = 'virtual:gliderbook/traced/';

/** Serves each algorithm as a `Traced`, made from the very file that is exported and tested. */
export function tracedAlgorithms(): Plugin {
  let root = '';
  return {
    name: 'gliderbook-traced-algorithms',
    configResolved(config) {
      root = config.root;
    },
    resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : undefined),
    load(id) {
      if (!id.startsWith(`\0${PREFIX}`)) return;
      const file = `${root}/src/algorithms/${id.slice(PREFIX.length + 1)}.ts`;
      this.addWatchFile(file);
      const { imports, shown, name } = splitSource(readFileSync(file, 'utf8'));
      const beside = (path: string): string => JSON.stringify(`${posix.dirname(file)}/${path}`);
      return `${imports.map(({ names, from }) => `import { ${names.join()} } from ${beside(from)};`).join('\n')}
        export default {
          listing: ${JSON.stringify(highlightedLines(shown))},
          watchedBy: ($watch) => { ${instrument(shown, name, file)}\n return ${name}; },
        };`;
    },
  };
}
