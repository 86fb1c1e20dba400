import { type ReactNode, useEffect, useId, useRef } from 'react';
import { SuitText } from '../bridge/Suit.tsx';
import { Button } from './Button.tsx';
import { Icon } from './Icon.tsx';
import './Dialog.css';

interface DialogProps {
  readonly title: string;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

/** Open for as long as it is rendered. It hangs from the top of the screen, to leave the hand in sight. */
export function Dialog({ title, onClose, children }: DialogProps): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useEffect(() => dialog.current?.showModal(), []);
  const close = (): void => dialog.current?.close();
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop, and Esc does the same
    <dialog
      ref={dialog}
      className="dialog paper"
      aria-labelledby={heading}
      onClose={(event) => event.target === dialog.current && onClose()}
      onClick={(event) => event.target === dialog.current && close()}
    >
      <div className="dialog-head">
        <h2 id={heading}>
          <SuitText text={title} />
        </h2>
        <Button onClick={close}>
          <Icon name="close" /> Close
        </Button>
      </div>
      <div className="dialog-body">{children}</div>
    </dialog>
  );
}
