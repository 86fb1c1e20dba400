import { type ReactNode, useActionState, useState } from 'react';
import { useTabState } from '../storage/useTabState.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Fault } from './Fault.tsx';
import { LONGEST_NAME } from './library/free-name.ts';

interface NameButtonProps {
  readonly label: string;
  readonly kind?: 'primary' | 'plain';
  readonly name: string;
  readonly confirm: string;
  /** A failure's message must be fit to show. */
  readonly onName: (name: string) => Promise<unknown>;
}

/** Once the dialog has opened, and taken the focus for its first button. */
const focus = (input: HTMLInputElement | null): void => void requestAnimationFrame(() => input?.focus());

function NameForm({ label, name: first, confirm, onName }: NameButtonProps): ReactNode {
  const [typed, setName] = useTabState<string | null>(`name ${label} ${first}`, null);
  const name = typed ?? first.slice(0, LONGEST_NAME);
  const [fault, submit, isBusy] = useActionState(
    () =>
      onName(name.trim()).then(
        () => {
          setName(null);
          return '';
        },
        (error: Error) => error.message,
      ),
    '',
  );
  return (
    <form className="systems-stack" action={submit}>
      <label className="field">
        <b>Name</b>
        <input ref={focus} value={name} maxLength={LONGEST_NAME} onChange={({ target }) => setName(target.value)} />
      </label>
      <Fault text={fault} />
      <Button kind="primary" type="submit" disabled={isBusy || !name.trim()}>
        {isBusy ? 'Saving…' : confirm}
      </Button>
    </form>
  );
}

/** A button that asks for a name before it acts. */
export function NameButton(props: NameButtonProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button kind={props.kind} onClick={() => setOpen(true)}>
        {props.label}
      </Button>
      {isOpen && (
        <Dialog title={props.label} onClose={() => setOpen(false)}>
          <NameForm {...props} onName={(name) => props.onName(name).then(() => setOpen(false))} />
        </Dialog>
      )}
    </>
  );
}
