import { Worker } from 'node:worker_threads';
import type { Course } from '../sandbox/requests.ts';
import { Sandbox } from '../sandbox/sandbox.ts';

/** The sandbox in a worker thread. It keeps the process alive only while it has a job. */
export function nodeSandbox(
  course: Course = { library: [], catalogue: [] },
  program = new URL('sandbox-worker.mjs', import.meta.url),
): Sandbox {
  return new Sandbox((onReport, onFailure) => {
    const options = { workerData: course, execArgv: [] };
    const worker = new Worker(program, options);
    worker.on('error', onFailure).on('message', (report) => {
      if (report.kind === 'ended') worker.unref();
      onReport(report);
    });
    worker.unref();
    return {
      post(job) {
        worker.ref();
        worker.postMessage(job);
      },
      end: () => void worker.terminate(),
    };
  });
}
