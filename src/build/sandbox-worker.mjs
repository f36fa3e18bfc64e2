import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { parentPort, workerData } from 'node:worker_threads';
import { register } from 'tsx/esm/api';

// A worker thread does not inherit the loader that reads TypeScript.
register();
const wasmFile = createRequire(import.meta.url).resolve('@jitl/quickjs-wasmfile-release-sync/wasm');
const quickJs = readFile(wasmFile).then((bytes) => WebAssembly.compile(bytes));
const { serve } = await import('../sandbox/serve.ts');
parentPort.on(
  'message',
  serve(quickJs, workerData, (report) => parentPort.postMessage(report)),
);
