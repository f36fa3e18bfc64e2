import {
  acceptCompletion,
  closeCompletion,
  completionKeymap,
  currentCompletions,
  selectedCompletion,
} from '@codemirror/autocomplete';
import type { EditorState, Text } from '@codemirror/state';
import type { EditorView, KeyBinding } from '@codemirror/view';

/** The text at the time when the reader last called up the list, or moved in it. Typing on ends that choice. */
const chosenAt = new WeakMap<EditorView, Text>();

const hasChosen = (view: EditorView): boolean => chosenAt.get(view) === view.state.doc;

function noteChoice(view: EditorView): false {
  chosenAt.set(view, view.state.doc);
  return false;
}

function wordBeforeCursor({ doc, selection }: EditorState): string {
  const { head } = selection.main;
  return /[\w$]*$/.exec(doc.sliceString(Math.max(0, head - 100), head))?.[0] ?? '';
}

/** A word that is already whole is left alone, and the key then does what it usually does. */
function complete(view: EditorView): boolean {
  const offered = hasChosen(view) ? [selectedCompletion(view.state)] : currentCompletions(view.state);
  const word = wordBeforeCursor(view.state);
  return !offered.some((each) => each?.label === word) && acceptCompletion(view);
}

/** CodeMirror also keeps Escape for a list that has yet to appear, and the reader's next keys then land in the code. */
function closeShownCompletions(view: EditorView): boolean {
  const wasShown = currentCompletions(view.state).length > 0;
  closeCompletion(view);
  return wasShown;
}

/** Tab takes the completion on offer. Enter takes only one that the reader has chosen, and is otherwise a new line. */
export const completionKeys: readonly KeyBinding[] = [
  { key: 'Escape', run: closeShownCompletions },
  { key: 'Tab', run: complete },
  { key: 'Enter', run: (view) => hasChosen(view) && complete(view) },
  ...completionKeymap
    .filter(({ key }) => key !== 'Escape' && key !== 'Enter')
    .flatMap((binding) => [{ ...binding, run: noteChoice }, binding]),
];
