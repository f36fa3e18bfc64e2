import { type JSX, useSyncExternalStore } from 'react';
import { withBase } from '../../src/site/with-base.ts';
import { store } from './store.ts';

/** What a page says of where its work is kept. */
export function KeptNote(): JSX.Element {
  const fault = useSyncExternalStore(store.subscribe, () => store.fault);
  const backUp = (): void => void import('./back-up.ts').then((module) => module.backUp());
  return (
    <p className="kept-note">
      {fault ? 'Not being saved.' : 'Saved in this browser as you go, under '}
      {!fault && <a href={withBase('/saved/')}>My work</a>}
      {!fault && '. A browser can lose it.'}{' '}
      <button type="button" onClick={backUp}>
        Download a backup
      </button>
    </p>
  );
}
