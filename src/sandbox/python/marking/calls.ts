import { type Fault, Halt } from '../../fault.ts';
import type { CallRequest, CallResult, Loaded, Report } from '../../requests.ts';
import { LOADING_WORK, noFunctionCalled, SMALL_CASE_WORK, workLimitFor } from '../../source/calling.ts';
import { pythonNameOf } from '../../source/languages.ts';
import type { Interpreter } from '../inside/interpreter.ts';
import type { PythonSession } from '../session.ts';
import { prepareMeasured } from './measure.ts';

type Prepared = Omit<Loaded, 'logs'> & { readonly others?: string[] };

/** Loads Python in a fresh interpreter and calls its function on each case. It returns why the code did not load. */
export function runPythonCalls(
  request: CallRequest,
  session: PythonSession,
  interpreter: Interpreter,
  report: (report: Report) => void,
): Fault | undefined {
  const { code, name, cases, dropsExtras = false, isSilent = false, measures, carryOn } = request;
  const logs = (): string[] => session.transcript.take().flatMap((shown) => (shown.kind === 'text' ? shown.text : []));

  let prepared: Prepared = { hasExtras: false };
  let callMeasured: (() => Omit<CallResult, 'logs'>) | undefined;
  const loadFault = session.attempt(() => {
    const options = { dropsExtras, isSilent, measures };
    prepared = session.invoke('answer.prepare', code, [name, pythonNameOf(name)], options) as Prepared;
    if (prepared.others) throw new Halt(noFunctionCalled(pythonNameOf(name), prepared.others));
    if (measures) callMeasured = prepareMeasured(request, session, interpreter);
    session.count(LOADING_WORK, () => session.invoke('answer.load'));
    for (const given of request.warmsUpOn ?? [])
      session.count(SMALL_CASE_WORK, () => session.invoke('answer.warm', given));
    if (measures) session.count(SMALL_CASE_WORK, () => session.invoke('answer.settle'));
  });
  const load = { logs: logs(), hasExtras: Boolean(prepared.hasExtras), rebindsAt: prepared.rebindsAt ?? undefined };
  report({ kind: 'loaded', load, fault: loadFault });
  if (loadFault) return loadFault;

  const call = (given: readonly unknown[], workLimit: number): Omit<CallResult, 'logs'> => {
    const [reply, work] = session.count(workLimit, () => session.invoke('answer.call', given) as CallResult);
    return { ...reply, work };
  };
  for (const [index, given] of cases.entries()) {
    let outcome: Omit<CallResult, 'logs'> = { args: [], work: 0 };
    const fault = session.attempt(() => {
      outcome = callMeasured?.() ?? call(given, workLimitFor(request, index));
    });
    report({ kind: 'called', result: { ...outcome, logs: logs(), fault } });
    if (fault && !(carryOn && fault.kind === 'error')) return;
  }
}
