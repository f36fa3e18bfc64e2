import { X } from 'lucide-react';
import { type JSX, type ReactNode, useEffect, useId, useRef } from 'react';
import { createPortal } from 'react-dom';
import { Button } from './button.tsx';
import { DemoFrame } from './demo-frame.tsx';
import './dialog.css';

interface DialogProps {
  title: string;
  className?: string;
  /** Asked before it closes, by its button or by Escape. Return false to keep it open. */
  mayClose?: () => boolean;
  onClose: () => void;
  children: ReactNode;
}

/** A sheet over the page, open for as long as it is rendered. */
export function Dialog({ title, className = '', mayClose = () => true, onClose, children }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useEffect(() => dialog.current?.showModal(), []);
  // Outside whatever step opened it, whose styles are not meant for it.
  return createPortal(
    <dialog
      ref={dialog}
      className={`dialog ${className}`}
      aria-labelledby={titleId}
      onCancel={(event) => mayClose() || event.preventDefault()}
      onClose={onClose}
    >
      <DemoFrame>
        <div className="dialog-head">
          <h2 id={titleId} tabIndex={-1}>
            {title}
          </h2>
          <Button icon={X} iconOnly="when-narrow" onClick={() => mayClose() && dialog.current?.close()}>
            Close
          </Button>
        </div>
        {children}
      </DemoFrame>
    </dialog>,
    document.querySelector('.mark') ?? document.body,
  );
}
