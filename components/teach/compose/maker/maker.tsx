import bank from 'virtual:gliderbook/bank';
import { type JSX, type ReactNode, useEffect, useRef, useState } from 'react';
import type { AssignmentEntry } from '../../../../src/exercises/assignment.ts';
import { Button } from '../../../ui/button.tsx';
import { Feedback } from '../../../ui/feedback.tsx';
import { halfTypedIn } from '../../../ui/fields.tsx';
import { type Row, rowOf, type Verdict } from '../model/entries.ts';
import { missingKeyNote } from '../model/missing-key.ts';
import { countShortcuts, ShortcutList } from '../shortcut-list.tsx';
import { type ShortcutSearch, useShortcuts } from '../use-shortcuts.ts';
import { useVerdicts, verdictOn } from '../use-verdicts.ts';
import { entryOf } from './entry-of.ts';
import { ExerciseFields } from './exercise-fields.tsx';
import { type ExerciseDraft, type Form, isSolvedByHand } from './form.ts';
import { Section } from './sections.tsx';
import { faultIn } from './write-exercise.ts';
import './maker.css';

const PAUSE_BEFORE_CHECK_MS = 300;

interface MakerProps {
  work: ExerciseDraft;
  /** The exercises that the assignment has already. */
  entries: readonly AssignmentEntry[];
  /** The name of the button that saves. */
  action: string;
  onChange: (fields: Partial<Form>) => void;
  /** If it rejects, the reason is shown and the form stays. */
  onSave: (entry: AssignmentEntry) => void | Promise<void>;
  onCancel: () => void;
  /** Goes above the form. A heading in it takes the focus. */
  children: ReactNode;
}

/** The forms that make an exercise, or edit one. It is verified as it changes, and again before it is saved. */
export function Maker({ work, entries, action, onChange, onSave, onCancel, children }: MakerProps): JSX.Element {
  const { form, original } = work;
  const root = useRef<HTMLElement>(null);
  const [refusal, setRefusal] = useState<{ of: string; problem: string }>();
  useEffect(() => root.current?.querySelector('h3')?.focus(), []);

  const fault = faultIn(form);
  const entry = entryOf(work, entries, bank);
  const row: Row = fault ? { id: '', entry, problem: fault } : rowOf(entry, bank, form.version);
  const verdict = useVerdicts([row], PAUSE_BEFORE_CHECK_MS)(row);
  const search = useShortcuts(row.item?.exercise, verdict.state === 'fit');
  const shortcuts = search.shortcuts ?? [];
  const shown = JSON.stringify(work);
  const onScreen = useRef<string>(undefined);
  useEffect(() => {
    onScreen.current = shown;
    return () => {
      onScreen.current = undefined;
    };
  }, [shown]);
  const refused = refusal?.of === shown ? refusal.problem : undefined;

  const save = async (): Promise<void> => {
    const problem = halfTypedIn(root.current) ?? (row.item ? await verdictOn(row.item) : row).problem;
    // What was changed, saved or cancelled while the check ran is not what was checked.
    if (onScreen.current !== shown) return;
    if (problem) return setRefusal({ of: shown, problem });
    await onSave(entry);
  };

  return (
    <section ref={root} className="maker stack" aria-label="Your own exercise">
      {children}
      <ExerciseFields form={form} onChange={onChange} kindIsFixed={original !== undefined} />
      {(shortcuts.length > 0 || form.allowShortcuts.length > 0) && (
        <Section title="Cheap answers">
          {shortcuts.length > 0 && (
            <ShortcutList
              shortcuts={shortcuts}
              hasVariants={form.others !== undefined}
              onAllow={(way) => onChange({ allowShortcuts: [...form.allowShortcuts, way] })}
            />
          )}
          {form.allowShortcuts.length > 0 && (
            <div className="button-group">
              <Button onClick={() => onChange({ allowShortcuts: [] })}>Show those that I said were fine</Button>
            </div>
          )}
        </Section>
      )}
      <div className="compose-sticky maker-foot">
        <Feedback
          tone={refused ? 'wrong' : verdict.state === 'fit' && shortcuts.length === 0 ? 'right' : undefined}
          narrowLines={1}
        >
          {refused ?? statusOf(form, row, verdict, search)}
        </Feedback>
        <div className="button-group">
          <Button
            primary
            onClick={() => save().catch(({ message }: Error) => setRefusal({ of: shown, problem: message }))}
          >
            {action}
          </Button>
          {shortcuts.length > 0 && (
            <Button
              onClick={() => root.current?.querySelector('.compose-shortcuts')?.scrollIntoView({ block: 'center' })}
            >
              Show me
            </Button>
          )}
          <Button onClick={onCancel}>Cancel</Button>
        </div>
      </div>
    </section>
  );
}

function statusOf(
  form: Form,
  { item }: Row,
  { state, problem = '' }: Verdict,
  { shortcuts, failure }: ShortcutSearch,
): string {
  if (state === 'checking') return 'Checking…';
  if (!item || state === 'unfit') return problem;
  const proof = missingKeyNote(item.exercise) ?? (isSolvedByHand(form) ? 'Your solution passes.' : '');
  if (shortcuts?.length) return `It can be set, but ${countShortcuts(shortcuts)}. ${proof}`;
  return `Ready to set${failure ? `, but cheap answers could not be tried. ${failure}` : '.'} ${proof}`;
}
