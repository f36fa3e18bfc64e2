import { build } from 'esbuild';
import type { LibraryPattern } from '../course/library.ts';
import { PACKAGE_ROOT } from './package-root.ts';

/** `autograder.ts` as one file that needs nothing but Node, with QuickJS and a course's patterns inside it. */
export async function bundleGrader(library: readonly LibraryPattern[]): Promise<Uint8Array> {
  const contents = `
    import quickJs from '@jitl/quickjs-wasmfile-release-sync/wasm';
    import { start } from './src/cli/autograder.ts';
    await start(quickJs, ${JSON.stringify(library)});`;
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: PACKAGE_ROOT },
    bundle: true,
    minify: true,
    write: false,
    platform: 'node',
    target: 'node20',
    format: 'esm',
    loader: { '.wasm': 'binary' },
    // linkedom tries for this, and does without.
    external: ['canvas'],
    // The CommonJS packages among ours call `require` for Node's own modules.
    banner: {
      js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
    },
    logLevel: 'silent',
  });
  return (outputFiles[0] as { contents: Uint8Array }).contents;
}
