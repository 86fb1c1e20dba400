import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { LateTapGuard } from '../../ui/LateTapGuard.tsx';

interface ConfirmProps {
  readonly title: string;
  readonly label: string;
  readonly act: () => Promise<unknown>;
  readonly onClose: () => void;
  /** What will be lost. */
  readonly children: ReactNode;
}

export function Confirm({ title, label, act, onClose, children }: ConfirmProps): ReactNode {
  const { mutate, isPending, error } = useMutation({ mutationFn: act, onSuccess: onClose });
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{children}</p>
      {error && <p role="alert">{error.message}</p>}
      <LateTapGuard>
        <Button disabled={isPending} onClick={() => mutate()}>
          {label}
        </Button>
      </LateTapGuard>
    </Dialog>
  );
}
