import type { PracticeTopic } from '@tenace/domain';
import { type ReactNode, useState } from 'react';
import { useStartGame } from '../../home/useStartGame.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { useChosenSystems } from '../choice/system-choice.ts';
import { useDrafts } from '../drafts/drafts.ts';
import { Fault } from '../Fault.tsx';
import { useEditing } from './editing.ts';

interface PlayButtonProps {
  readonly practise?: PracticeTopic;
  readonly disabled?: boolean;
  readonly children: string;
}

/** The person sits South, and their side bids the saved system against the opponents' on the home page. */
export function PlayButton({ practise, disabled, children }: PlayButtonProps): ReactNode {
  const { pack, outline, isSaving } = useEditing();
  const { start, starting, error } = useStartGame();
  const { theirs } = useChosenSystems();
  const hasDrafts = useDrafts(pack.system_id).length > 0;
  const [dialog, setDialog] = useState<'unsaved' | 'failed'>();
  const close = (): void => setDialog(undefined);
  if (outline.game !== 'bridge') return null;

  async function play(): Promise<void> {
    close();
    await start({ systems: { NS: pack.system_id, EW: theirs || pack.system_id }, practise });
    setDialog('failed');
  }

  return (
    <>
      <Button disabled={disabled || isSaving || starting} onClick={hasDrafts ? () => setDialog('unsaved') : play}>
        {starting ? 'Dealing…' : children}
      </Button>
      {dialog === 'unsaved' && (
        <Dialog title="Some changes are not saved" onClose={close}>
          <p>The robots bid what is saved. To play with your changes, close this and save them first.</p>
          <Button onClick={play}>Play without them</Button>
        </Dialog>
      )}
      {dialog === 'failed' && error && (
        <Dialog title="The game did not start" onClose={close}>
          <Fault text={error} />
        </Dialog>
      )}
    </>
  );
}
