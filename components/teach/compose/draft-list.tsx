import { Undo2 } from 'lucide-react';
import type { JSX } from 'react';
import { nameOf } from '../../../src/storage/draft.ts';
import { countOf } from '../../../src/words/numbers.ts';
import { Button } from '../../ui/button.tsx';
import { drafts, type KeptDraft, useDiscardedDrafts, useDrafts } from './saved-drafts.ts';

interface DraftListProps {
  onOpen: (id: string) => void;
  onUseAgain: (kept: KeptDraft) => void;
}

/** The instructor's assignments, the latest first, and those that they discarded. */
export function DraftList({ onOpen, onUseAgain }: DraftListProps): JSX.Element | null {
  const [present, discarded] = [useDrafts(), useDiscardedDrafts()];
  if (present.length + discarded.length === 0) return null;
  const bringBack = (id: string): Promise<void> => drafts.restore(id).then(() => onOpen(id));
  return (
    <section className="compose-ready">
      <h2>Your assignments</h2>
      {present.length > 0 && (
        <ul className="compose-rows" aria-label="Your assignments">
          {present.map((kept) => (
            <li key={kept.id} className="compose-row-head">
              <Summary {...kept} />
              <div className="button-group">
                <Button aria-label={`Open ${nameOf(kept.draft)}`} onClick={() => onOpen(kept.id)}>
                  Open
                </Button>
                <Button aria-label={`Use again: ${nameOf(kept.draft)}`} onClick={() => onUseAgain(kept)}>
                  Use again
                </Button>
              </div>
            </li>
          ))}
        </ul>
      )}
      {discarded.length > 0 && (
        <details className="disclosure">
          <summary>Discarded ({discarded.length})</summary>
          <ul className="compose-rows" aria-label="Discarded">
            {discarded.map((kept) => (
              <li key={kept.id} className="compose-row-head">
                <Summary {...kept} />
                <Button icon={Undo2} aria-label={`Bring back ${nameOf(kept.draft)}`} onClick={() => bringBack(kept.id)}>
                  Bring back
                </Button>
              </li>
            ))}
          </ul>
        </details>
      )}
    </section>
  );
}

function Summary({ draft }: KeptDraft): JSX.Element {
  const { id, exercises } = draft.file;
  return (
    <div>
      <h3>{nameOf(draft)}</h3>
      <p className="field-label">
        {countOf(exercises.length, 'exercise')}
        {id && `, with the id ${id}`}
      </p>
    </div>
  );
}
