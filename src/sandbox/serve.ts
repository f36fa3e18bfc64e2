import { runCalls } from './calls.ts';
import { reportCells } from './cells.ts';
import { FAULTS, type Fault, Halt } from './fault.ts';
import { Library } from './life/library.ts';
import { COMMON_SLIPS } from './life/misspelling.ts';
import { LIMITS } from './limits.ts';
import { whyNotAName } from './names.ts';
import type { Course, Job, Report, RunRequest } from './requests.ts';
import { Session, type Tools } from './session.ts';

/** The inside of a worker, in the page and on the command line. It returns the listener for the worker's messages. */
export function serve(
  quickJs: Promise<WebAssembly.Module>,
  course: Course,
  report: (report: Report) => void,
): (job: Job) => Promise<void> {
  const library = new Library(course);
  return async (job) => {
    try {
      report({ kind: 'ended', fault: await perform(job, { quickJs: await quickJs, library, report }) });
    } catch {
      report({ kind: 'ended', fault: FAULTS.unavailable() });
    }
  };
}

/** A job that runs out of stack is run again with deep calls. Runs repeat exactly, so it is heard from where it left off. */
async function perform(job: Job, tools: Tools): Promise<Fault | undefined> {
  const run = (more: Partial<Tools>): Promise<Fault | undefined> =>
    job.kind === 'run' ? runCells(job, { ...tools, ...more }) : runCalls(job, { ...tools, ...more });
  let heard = 0;
  let overflow: Report | undefined;
  const fault = await run({
    report(report) {
      if (faultIn(report)?.kind === 'recursion') overflow = report;
      else tools.report(report);
      if (!overflow && report.kind !== 'began') heard++;
    },
  });
  if (!overflow) return fault;

  const deepFault = await run({
    hasDeepCalls: true,
    report: (report) => (report.kind === 'began' || heard-- <= 0) && tools.report(report),
  });
  if (heard < 0) return deepFault;
  // Deep calls are slower, and the second run did not get as far as the first.
  tools.report(overflow);
  return fault;
}

async function runCells(request: RunRequest, tools: Tools): Promise<undefined> {
  const session = await Session.start(tools, { life: true, memoryBytes: LIMITS.memoryBytes });
  session.machine.evaluate(COMMON_SLIPS, 'sandbox');
  reportCells(request, tools.report, {
    transcript: session.transcript,
    limitTime: (ms) => session.machine.limitTime(ms),
    attempt: (action) => session.attempt(action),
    run: (code, id) => session.showResult(session.load(code, id)),
    probe: (code, id) => session.probe(code, id),
    declare(name, value) {
      const problem = whyNotAName(name);
      if (problem) throw new Halt({ kind: 'syntax', message: problem });
      session.declare(name, value);
    },
  });
}

function faultIn(report: Report): Fault | undefined {
  return 'result' in report ? report.result.fault : 'fault' in report ? report.fault : undefined;
}
