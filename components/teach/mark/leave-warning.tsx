import { type JSX, useEffect, useRef, useState } from 'react';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';

/** While this is on the page, leaving it takes a second thought: students' files are held in memory alone. */
export function LeaveWarning(): JSX.Element | null {
  const [address, setAddress] = useState<string>();
  const isAgreed = useRef(false);

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const askBrowser = (event: BeforeUnloadEvent): void => {
      if (!isAgreed.current) event.preventDefault();
      isAgreed.current = false;
    };
    // The browser's own question cannot say what is at stake, and Safari on a phone never asks it.
    const askHere = (event: MouseEvent): void => {
      const link = (event.target as Element).closest<HTMLAnchorElement>(
        'a[href]:not([download], [target], [href^="#"])',
      );
      if (!link || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      setAddress(link.href);
    };
    addEventListener('beforeunload', askBrowser, { signal });
    addEventListener('click', askHere, { signal });
    return () => listening.abort();
  }, []);

  if (!address) return null;
  const stay = (): void => setAddress(undefined);
  const leave = (): void => {
    isAgreed.current = true;
    stay();
    location.assign(address);
  };
  return (
    <Dialog title="Leave this class?" className="dialog-narrow" onClose={stay}>
      <p>
        Your decisions are kept, but you would have to add the students’ files again. To correct an exercise, you need
        not leave: see “Correct an exercise” on this page.
      </p>
      <div className="button-group">
        <Button primary onClick={stay}>
          Stay here
        </Button>
        <a className="button" href={address} target="_blank" rel="noreferrer" onClick={stay}>
          Open it in a new tab
        </a>
        <Button onClick={leave}>Leave</Button>
      </div>
    </Dialog>
  );
}
