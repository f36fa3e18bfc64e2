import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, join } from 'node:path';
import { FILES, type LockFile, type PythonFiles } from '../../sandbox/python/kit.ts';
import { PACKAGE_ROOT } from '../package-root.ts';
import { withCounters } from './counters.ts';
import { withoutLinking } from './exports.ts';
import { type Distribution, fetchWheel, lockFor } from './packages.ts';

const SOURCE = join(PACKAGE_ROOT, 'src/sandbox/python');

const installed = createRequire(import.meta.url);
const fromPyodide = (name: string): Buffer => readFileSync(installed.resolve(`pyodide/${name}`));

/** The packages that were built for the installed Pyodide, and where its makers publish them. */
export function pyodideDistribution(): Distribution {
  const { version } = JSON.parse(fromPyodide('package.json').toString());
  const lock: LockFile = JSON.parse(fromPyodide('pyodide-lock.json').toString());
  return { lock, url: process.env.GLIDERBOOK_PYTHON_PACKAGES ?? `https://cdn.jsdelivr.net/pyodide/v${version}/full/` };
}

/** All that Python needs. It uses the network only for a package that is not in the cache. */
export async function readPythonFiles(
  packages: readonly string[] = [],
  from = pyodideDistribution(),
): Promise<PythonFiles> {
  const lock = lockFor(packages, from.lock);
  const wheels = Object.values(lock.packages).map(async (each) => [each.file_name, await fetchWheel(each, from)]);
  const wasm = withCounters(fromPyodide(FILES.wasm));
  return {
    ...Object.fromEntries(await Promise.all(wheels)),
    [FILES.script]: await bundleInterpreter(),
    [FILES.wasm]: wheels.length > 0 ? wasm : withoutLinking(wasm, `${fromPyodide('pyodide.asm.mjs')}`),
    [FILES.library]: fromPyodide(FILES.library),
    [FILES.lock]: Buffer.from(JSON.stringify(lock)),
  };
}

async function bundleInterpreter(): Promise<Uint8Array> {
  // Not imported, since this file is itself bundled, and esbuild cannot be.
  const { build }: typeof import('esbuild') = installed('esbuild');
  const modules = readdirSync(SOURCE, { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.py'))
    .sort()
    .map((path) => [basename(path, '.py'), readFileSync(join(SOURCE, path), 'utf8')]);
  const { outputFiles } = await build({
    entryPoints: [join(SOURCE, 'inside/main.ts')],
    bundle: true,
    minify: true,
    write: false,
    format: 'iife',
    platform: 'neutral',
    mainFields: ['module', 'main'],
    target: 'es2022',
    // Pyodide asks for these only when it finds itself in Node, which here it never does.
    external: ['node:*', 'ws'],
    supported: { 'dynamic-import': false },
    define: { PYTHON_MODULES: JSON.stringify(Object.fromEntries(modules)) },
    logLevel: 'silent',
  });
  return (outputFiles[0] as { contents: Uint8Array }).contents;
}
