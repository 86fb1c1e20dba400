import type { PracticeTopic } from '@tenace/domain';
import { type ReactNode, useState } from 'react';
import { useStartGame } from '../home/useStartGame.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { useEditing } from './editing.ts';
import { Fault } from './Fault.tsx';

interface PlayButtonProps {
  readonly practise?: PracticeTopic;
  readonly disabled?: boolean;
  readonly children: string;
}

/** The person sits South, and their side bids the saved system against SAYC. */
export function PlayButton({ practise, disabled, children }: PlayButtonProps): ReactNode {
  const { pack, outline, isSaving } = useEditing();
  const { start, starting, error } = useStartGame();
  const [isRead, setRead] = useState(false);
  if (outline.game !== 'bridge') return null;
  return (
    <>
      <Button
        disabled={disabled || isSaving || starting}
        onClick={() => start({ systems: { NS: pack.system_id }, practise }).then(() => setRead(false))}
      >
        {starting ? 'Dealing…' : children}
      </Button>
      {error && !isRead && (
        <Dialog title="The game did not start" onClose={() => setRead(true)}>
          <Fault text={error} />
        </Dialog>
      )}
    </>
  );
}
