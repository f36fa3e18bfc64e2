import type { QuickJSHandle } from 'quickjs-emscripten-core';
import { type Fault, Halt } from './fault.ts';
import { Meter } from './machine/meter.ts';
import type { CallRequest, CallResult } from './requests.ts';
import { Session, type Tools } from './session.ts';
import { type Answer, prepareAnswer } from './source/answer.ts';
import { LOADING_WORK, noFunctionCalled, SMALL_CASE_WORK, workLimitFor } from './source/calling.ts';
import { DEEP_WORK_FACTOR } from './source/deep-calls.ts';
import { harnessFor } from './source/harness.ts';

const MEMORY_BYTES = 64 * 2 ** 20;
/** For reading a result back, which runs the code's own getters. */
const READING_WORK = 20_000_000;

/** What code that was written for Node expects to find. */
const NODE_GLOBALS = `{
  globalThis.module = { exports: (globalThis.exports = {}) };
  globalThis.global = globalThis;
  globalThis.require = (name) => { throw new Error('Code here cannot import "' + name + '".'); };
  const stream = { write: (text) => (console.write(String(text)), true) };
  const hrtime = Object.assign(() => [0, 0], { bigint: () => 0n });
  globalThis.process = { stdout: stream, stderr: stream, env: {}, argv: [], hrtime, memoryUsage: () => ({ heapUsed: 0 }) };
}`;
const SILENCE = 'for (const name in console) console[name] = () => {}; show = plot = () => {};';

/** Loads code in one fresh session and calls its function on each case. It returns why the code did not load. */
export async function runCalls(request: CallRequest, tools: Tools): Promise<Fault | undefined> {
  const { code, name, cases, life = false, measures, carryOn, spareBytes } = request;
  const session = await Session.start(tools, { life, memoryBytes: MEMORY_BYTES, printsOnlyText: true });
  const { machine } = session;
  const meter = new Meter(machine);
  const factor = tools.hasDeepCalls ? DEEP_WORK_FACTOR : 1;
  const logs = (): string[] => session.transcript.take().flatMap((shown) => (shown.kind === 'text' ? shown.text : []));
  tools.report({ kind: 'began' });

  let target: QuickJSHandle;
  let harness: QuickJSHandle | undefined;
  let answer: Answer | undefined;
  const loadFault = session.attempt(() => {
    answer = prepareAnswer(code, name, Boolean(request.dropsExtras));
    machine.evaluate(NODE_GLOBALS + (request.isSilent ? SILENCE : ''), 'harness');
    for (const variable of answer.loopVariables) machine.evaluate(`globalThis.${variable} ??= undefined`, 'harness');
    harness = measures && machine.evaluate(harnessFor(request), 'harness');
    if (spareBytes !== undefined) meter.beginTopLevel();
    machine.limitWork(LOADING_WORK * factor);
    session.loadAnswer(answer.script, code);
    target = functionIn(answer, name, session);
    for (const given of request.warmsUpOn ?? []) {
      const args = given.map((value) => session.send(value));
      machine.limitWork(SMALL_CASE_WORK * factor);
      for (const handle of [machine.call(target, ...args), ...args]) handle.dispose();
      machine.runJobs();
    }
    if (harness) target = machine.call(machine.context.getProp(harness, 'wrap'), target, meter.controls);
  });
  tools.report({ kind: 'loaded', load: { logs: logs(), hasExtras: Boolean(answer?.hasExtras) }, fault: loadFault });
  if (loadFault) return loadFault;

  for (const [index, given] of cases.entries()) {
    let outcome: Pick<CallResult, 'returned' | 'args' | 'returnedArgument'> = { args: [] };
    machine.limitWork(READING_WORK);
    const fault = session.attempt(() => {
      const args = harness ? [] : given.map((value) => session.send(value));
      const returned = meter.measure(workLimitFor(request, index) * factor, spareBytes, () => {
        try {
          return machine.call(target, ...args);
        } finally {
          machine.runJobs();
        }
      });
      machine.limitWork(READING_WORK);
      const isObject = machine.context.typeof(returned) === 'object';
      const same = args.findIndex((arg) => isObject && machine.context.sameValue(arg, returned));
      outcome = {
        returned: harness ? measuredResult(session.receive(returned), harness, session) : session.receive(returned),
        args: args.map((arg) => session.receive(arg)),
        returnedArgument: same < 0 ? undefined : same,
      };
      for (const handle of [returned, ...args]) handle.dispose();
    });
    const cost = { ...meter.cost, work: Math.ceil(meter.cost.work / factor), wentDeep: tools.hasDeepCalls };
    tools.report({ kind: 'called', result: { ...(fault ? { args: [] } : outcome), ...cost, logs: logs(), fault } });
    if (fault && !(carryOn && fault.kind === 'error')) return;
  }
  machine.release();
}

function functionIn({ entry, functionNames }: Answer, name: string, { machine }: Session): QuickJSHandle {
  const found = machine.evaluate(entry, 'harness');
  if (machine.context.typeof(found) === 'function') return found;
  throw new Halt(noFunctionCalled(name, functionNames));
}

/** The result, if it is still what it was when the call ended and is small enough to leave. Otherwise its digest. */
function measuredResult(digest: unknown, harness: QuickJSHandle, session: Session): unknown {
  const { machine } = session;
  const ask = (name: string, ...args: QuickJSHandle[]): QuickJSHandle =>
    machine.call(machine.context.getProp(harness, name), ...args);
  try {
    const result = session.receive(ask('result'));
    return session.receive(ask('digest', session.send(result))) === digest ? result : digest;
  } catch (error) {
    if (error instanceof Halt && error.fault.kind === 'output') return digest;
    throw error;
  }
}
