import { Choice, capitalised, countOf, DemoFrame, Feedback } from 'gliderbook/kit';
import { type JSX, useState } from 'react';
import { challengeTo, ENTITIES, ENTITY_IDS, type Entity, VIEWS, viewOf } from './views.ts';
import './philosophy.css';

const PILES = [
  { value: 'real', label: 'Real' },
  { value: 'useful', label: 'Only useful' },
] as const;

type Pile = (typeof PILES)[number]['value'];

/** The reader sorts some entities, and is shown the view that their answers suggest and a challenge to it. */
export default function RealOrUseful(): JSX.Element {
  const [piles, setPiles] = useState<Partial<Record<Entity, Pile>>>({});
  const unsorted = ENTITY_IDS.filter((entity) => !piles[entity]).length;
  const real = new Set(ENTITY_IDS.filter((entity) => piles[entity] === 'real'));
  const view = unsorted === 0 ? VIEWS[viewOf(real)] : undefined;

  return (
    <DemoFrame className="real-or-useful">
      <div className="split">
        <div className="real-or-useful-entities">
          {ENTITY_IDS.map((entity) => (
            <Choice
              key={entity}
              legend={capitalised(ENTITIES[entity])}
              options={PILES}
              value={piles[entity] ?? null}
              onChange={(pile) => setPiles((now) => ({ ...now, [entity]: pile }))}
            />
          ))}
        </div>
        <ol className="real-or-useful-range" aria-label="Views, from realism to instrumentalism">
          {VIEWS.map((each) => (
            <li key={each.name} aria-current={each === view || undefined}>
              <b>{each.name}</b>
              <small>{each.holds}</small>
            </li>
          ))}
        </ol>
      </div>
      <Feedback narrowLines={7} lines={3}>
        {view ? (
          <>
            Your nearest view: <b>{view.name.toLowerCase()}</b>. {challengeTo(real)}
          </>
        ) : (
          `${countOf(unsorted, 'entity', 'entities')} still to sort. There are no wrong answers, but there will be a question for you.`
        )}
      </Feedback>
    </DemoFrame>
  );
}
