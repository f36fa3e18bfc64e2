import { FilePlus } from 'lucide-react';
import { type JSX, Suspense } from 'react';
import { Button } from '../../ui/button.tsx';
import { FilePicker } from '../../ui/file-picker.tsx';
import { useLabState, useWorkbench } from '../context.ts';
import { bringIn, openEmpty } from '../model/opening.ts';
import { EarlierWork } from './earlier-work.tsx';
import { makeRoom } from './room.ts';

/** A browser takes seconds to lay out a text box with more than this, so it is read at once instead. */
const MOST_CHARACTERS_SHOWN = 50_000;

export function OpenPanel(): JSX.Element {
  const { lab } = useWorkbench();
  const text = useLabState(({ typedPattern }) => typedPattern);
  const bring = async (source: File | string, how: 'open' | 'add'): Promise<void> => {
    await bringIn(lab, source, how);
    if (!lab.state.message?.wrong) makeRoom(lab);
  };
  return (
    <>
      <div className="button-group">
        <FilePicker label="Choose a file" onFiles={([file]) => file && void bring(file, 'open')} />
        <Button icon={FilePlus} onClick={() => void openEmpty(makeRoom(lab))}>
          Empty board
        </Button>
      </div>
      <label className="field">
        <span className="field-label">Or paste a pattern here</span>
        <textarea
          className="text-input lab-code"
          rows={4}
          spellCheck={false}
          autoCapitalize="off"
          placeholder={'x = 3, y = 3\nbo$2bo$3o!'}
          value={text}
          onChange={(event) => lab.set({ typedPattern: event.currentTarget.value })}
          onPaste={(event) => {
            const pasted = event.clipboardData.getData('text/plain');
            if (pasted.length <= MOST_CHARACTERS_SHOWN) return;
            event.preventDefault();
            void bringIn(lab, pasted);
          }}
        />
      </label>
      <div className="button-group">
        <Button primary unavailable={!text.trim()} onClick={() => void bring(text, 'open')}>
          Open the text
        </Button>
        <Button unavailable={!text.trim()} onClick={() => void bring(text, 'add')}>
          Add it to the board
        </Button>
      </div>
      <p className="field-label">
        RLE, plaintext, Life 1.05 and 1.06, macrocell, apgcode or a JSON matrix, gzipped or not. You can also paste or
        drop one anywhere on this page.
      </p>
      <Suspense>
        <EarlierWork />
      </Suspense>
    </>
  );
}
