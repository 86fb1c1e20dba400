import { bySide, type PracticeTopic, sideOf } from '@tenace/domain';
import { type ReactNode, useState } from 'react';
import { useSeatChoice } from '../../home/useSeatChoice.tsx';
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

/** The person's side bids the saved system. Their seat, the level and the opponents' system are the home page's. */
export function PlayButton({ practise, disabled, children }: PlayButtonProps): ReactNode {
  const { pack, outline, isSaving } = useEditing();
  const { start, starting, error } = useStartGame();
  const { theirs } = useChosenSystems();
  const { seat, strategy } = useSeatChoice();
  const hasDrafts = useDrafts(pack.system_id).length > 0;
  const [dialog, setDialog] = useState<'unsaved' | 'failed'>();
  const close = (): void => setDialog(undefined);
  if (outline.game !== 'bridge') return null;

  async function play(): Promise<void> {
    close();
    const systems = bySide((side) => (side !== sideOf(seat) && theirs) || pack.system_id);
    await start({ seat, strategy, systems, practise });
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
