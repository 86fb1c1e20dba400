import { SEAT_NAMES } from '@tenace/domain';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { CountMenuButton, CountTool } from '../counting/CountTool.tsx';
import { ExportGame } from '../export/ExportGame.tsx';
import { TricksSoFar } from '../review/TricksSoFar.tsx';
import { SettingsForm } from '../settings/SettingsForm.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Icon, type IconName } from '../ui/Icon.tsx';
import { PHONE, SIDEWAYS, useMedia, WIDE } from '../ui/useMedia.ts';
import { AuctionPanel } from './AuctionPanel.tsx';
import { CardingButton } from './CardingButton.tsx';
import { ClaimTool } from './ClaimTool.tsx';
import { useTable } from './context.ts';
import { HintTool } from './HintTool.tsx';
import { SkipTool } from './SkipTool.tsx';
import { TableTerms } from './TableTerms.tsx';
import { Tool } from './Tool.tsx';
import { TrickCards } from './TrickCards.tsx';
import { UndoTool } from './UndoTool.tsx';
import './Toolbar.css';

interface DialogToolProps {
  readonly icon: IconName;
  readonly label: string;
  readonly disabled?: boolean;
  readonly children: ReactNode;
}

function DialogTool({ icon, label, disabled = false, children }: DialogToolProps): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Tool icon={icon} label={label} disabled={disabled} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={label} onClose={() => setOpen(false)}>
          {children}
        </Dialog>
      )}
    </>
  );
}

/** There is room for six tools at every size, and for a seventh on an upright tablet. */
export function Toolbar(): ReactNode {
  const { state, scene } = useTable();
  const wide = useMedia(WIDE);
  const phone = useMedia(`${PHONE}, ${SIDEWAYS}`);
  const hasRoomToCount = !phone && !state.script;
  const last = scene.progress?.finished.at(-1);
  return (
    <nav className="toolbar" aria-label="Tools">
      <UndoTool />
      <HintTool />
      <CountTool hasRoom={hasRoomToCount} />
      {state.handed_over && state.phase === 'play' ? <SkipTool /> : <ClaimTool />}
      {(!wide || state.script) && (
        <DialogTool icon="auction" label="Auction" disabled={scene.phase === 'bidding'}>
          <AuctionPanel />
        </DialogTool>
      )}
      <DialogTool icon="trick" label="Last trick" disabled={!last}>
        {last?.winner && (
          <>
            <div className="last-trick">
              <TrickCards trick={last} bottom={state.user_position} />
            </div>
            <p>
              {SEAT_NAMES[last.leader]} led, and {SEAT_NAMES[last.winner]} won.
            </p>
            {state.lesson?.problem && <TricksSoFar board={{ ...state, played: scene.played }} />}
          </>
        )}
      </DialogTool>
      <DialogTool icon="menu" label="Menu">
        {phone && <TableTerms />}
        <SettingsForm />
        <div className="menu-actions">
          {!hasRoomToCount && <CountMenuButton />}
          <CardingButton />
          <ExportGame />
          <Link href="/" className="button button-plain">
            <Icon name="home" /> Leave the table (the game is saved)
          </Link>
        </div>
      </DialogTool>
    </nav>
  );
}
