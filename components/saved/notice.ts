import type { StorageFault } from '../../src/storage/store/store.ts';

// No React here, since any page may need it. The styles are in ui.css, which every page has.

interface Notice {
  readonly lead: string;
  readonly text: string;
  /** Called when the reader has backed up, or put the notice away. */
  readonly onDone?: () => void;
}

const CAUSES: Record<StorageFault, string> = {
  blocked: 'This browser is blocking storage.',
  full: 'This browser’s storage is full.',
  newer: 'What is saved here is damaged or from a newer version, and has been left alone.',
};

const due: { fault?: Notice; risk?: Notice } = {};
let bar: HTMLElement | undefined;

export function warnOf(fault: StorageFault | null): void {
  const text = `${fault && CAUSES[fault]} You can go on, but back up before you leave.`;
  showNotice('fault', fault ? { lead: 'Your work is not being saved.', text } : undefined);
}

/** Holds a notice at the top of the window, with the backup one press away. A fault goes before a risk. */
export function showNotice(place: keyof typeof due, notice: Notice | undefined): void {
  if (notice?.text === due[place]?.text) return;
  due[place] = notice;
  bar?.remove();
  const shown = due.fault ?? due.risk;
  if (!shown) return;

  const words = element('p', '', element('b', '', shown.lead), ` ${shown.text}`);
  const putAway = (): void => {
    bar?.remove();
    shown.onDone?.();
  };
  const backUp = async (): Promise<void> => {
    try {
      await (await import('./back-up.ts')).backUp();
      if (shown !== due.fault) putAway();
    } catch (error) {
      words.replaceChildren(`The backup could not be made. ${(error as Error).message}`);
    }
  };
  const buttons = [button('Back up my work', 'primary', backUp), button('Hide', '', putAway)];
  bar = element('div', 'warning storage-notice', words, element('div', 'button-group', ...buttons));
  bar.role = 'alert';
  // Outside an open dialog it could be neither seen nor pressed.
  const dialog = document.querySelector('dialog:modal');
  (dialog ?? document.body).prepend(bar);
  dialog?.addEventListener('close', () => bar?.isConnected && document.body.prepend(bar), { once: true });
}

function element(tag: string, className: string, ...children: (Node | string)[]): HTMLElement {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

function button(text: string, className: string, onclick: () => void): HTMLElement {
  return Object.assign(element('button', `button ${className}`, text), { type: 'button', onclick });
}
