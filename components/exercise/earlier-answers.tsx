import stringify from 'fast-json-stable-stringify';
import { type JSX, useEffect, useEffectEvent, useState } from 'react';
import { gistOf, isGiven } from '../../src/storage/given-answer.ts';
import type { Documents } from '../../src/storage/store/documents.ts';
import { capitalised } from '../../src/words/numbers.ts';
import { Button } from '../ui/button.tsx';
import { useAnnounce } from '../ui/demo-frame.tsx';

const WHEN = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

interface Given {
  readonly answer?: unknown;
  /** Which version of the exercise it answers, where the reader can choose. */
  readonly round?: number;
}

interface EarlierAnswersProps<Value, Found extends Given> {
  documents: Documents<Value>;
  /** The documents whose earlier versions are looked through. */
  ids: readonly string[];
  /** This exercise's answer in a version. Give the list a `key` that changes with the exercise. */
  find: (value: Value, id: string) => Found | undefined;
  present: Given;
  /** With a `why`, the present answer must be kept in its turn. */
  onBringBack: (found: Found, why: string | undefined) => void;
}

const keyOf = ({ answer, round }: Given): string => stringify([answer, round]);

/** The answers that something has replaced, each with a way back. It stands open while there is no answer. */
export function EarlierAnswers<Value, Found extends Given>(
  props: EarlierAnswersProps<Value, Found>,
): JSX.Element | null {
  const { documents, ids, find, present, onBringBack } = props;
  const announce = useAnnounce();
  const [kept, setKept] = useState<{ key: string; found: Found; savedAtMs: number }[]>([]);
  const versions = ids.flatMap((id) => (documents.entry(id)?.earlier ?? []).map((version) => ({ id, version })));
  const stamps = versions.map(({ version }) => version.stamp).join();

  const read = useEffectEvent(async () => {
    const reading = versions.map(async ({ id, version }) => {
      const value = await documents.valueAt(id, version).catch(() => undefined);
      const found = value === undefined ? undefined : find(value, id);
      return found && isGiven(found.answer) ? [{ key: keyOf(found), found, savedAtMs: version.savedAtMs }] : [];
    });
    const all = (await Promise.all(reading)).flat();
    return all.filter(({ key }, index) => all.findIndex((first) => first.key === key) === index);
  });
  useEffect(() => {
    let wanted = true;
    if (stamps) void read().then((all) => wanted && setKept(all));
    else setKept([]);
    return () => {
      wanted = false;
    };
  }, [stamps]);

  const presentKey = kept.length > 0 && keyOf(present);
  const others = kept.filter(({ key }) => key !== presentKey);
  if (others.length === 0) return null;
  const bringBack = (found: Found): void => {
    onBringBack(found, isGiven(present.answer) ? 'Before an earlier answer was brought back' : undefined);
    announce('The earlier answer is back.');
  };
  return (
    <details className="disclosure earlier-answers" open={!isGiven(present.answer)}>
      <summary>Earlier answers ({others.length})</summary>
      <ul>
        {others.map(({ key, found, savedAtMs }) => (
          <li key={key}>
            <p>
              {capitalised(`${found.round === undefined ? '' : `version ${found.round + 1}: `}${gistOf(found.answer)}`)}
              <span className="field-label">{WHEN.format(savedAtMs)}</span>
            </p>
            <Button onClick={() => bringBack(found)}>Bring it back</Button>
          </li>
        ))}
      </ul>
    </details>
  );
}
