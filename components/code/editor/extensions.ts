import { autocompletion, closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { localCompletionSource, typescriptLanguage } from '@codemirror/lang-javascript';
import { bracketMatching, indentOnInput, syntaxHighlighting } from '@codemirror/language';
import { type Extension, Prec } from '@codemirror/state';
import { EditorView, keymap, lineNumbers } from '@codemirror/view';
import { highlighter } from '../../../src/site/highlight.ts';
import { completeApi, type Vocabulary } from './completion.ts';
import { completionKeys } from './completion-keys.ts';
import { faultLine } from './fault-line.ts';

/** What every editor of code has. Tab does not indent, so that the keyboard can always leave. */
export function codeExtensions(vocabulary: () => Vocabulary): Extension {
  return [
    typescriptLanguage,
    syntaxHighlighting(highlighter),
    lineNumbers(),
    EditorView.lineWrapping,
    history(),
    indentOnInput(),
    bracketMatching(),
    closeBrackets(),
    autocompletion({
      icons: false,
      defaultKeymap: false,
      // editor.css places the help. Any style will do to replace the one that keeps it out of sight.
      positionInfo: () => ({ style: 'max-width: none' }),
      override: [(context) => completeApi(context, vocabulary()), localCompletionSource],
    }),
    faultLine,
    Prec.highest(keymap.of(completionKeys)),
    keymap.of([...closeBracketsKeymap, ...defaultKeymap.filter(({ key }) => key !== 'Escape'), ...historyKeymap]),
  ];
}
