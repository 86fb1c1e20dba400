import { type Call, displayCall, type Level, legalCalls } from '@tenace/domain';
import { type ReactNode, useState } from 'react';
import { useReply } from '../api/useReply.ts';
import { BiddingBox } from '../bridge/BiddingBox.tsx';
import { SuitText } from '../bridge/Suit.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { useTable } from './context.ts';
import './WhyNotDialog.css';

interface WhyNotDialogProps {
  /** The place in the auction, which may be the turn now due. */
  readonly index: number;
  readonly onClose: () => void;
}

export function WhyNotDialog({ index, onClose }: WhyNotDialogProps): ReactNode {
  const { state } = useTable();
  const [level, setLevel] = useState<Level | null>(null);
  const [call, setCall] = useState<Call | null>(null);
  const { reply, error } = useReply('whyNot', call && { game_id: state.game_id, index, call });
  const made = state.auction[index];
  return (
    <Dialog title={made ? `Instead of ${displayCall(made)}` : 'Why not another call?'} onClose={onClose}>
      <div className="why-not">
        <BiddingBox
          legal={legalCalls(state.auction.slice(0, index))}
          selected={call}
          level={level}
          onLevel={setLevel}
          onCall={setCall}
        />
        <div className="why-not-answer" role="status">
          {call ? (
            <>
              <h3>
                <SuitText text={`Why not ${displayCall(call)}?`} />
              </h3>
              <SuitText text={reply?.reason ?? error?.message ?? '…'} />
            </>
          ) : (
            <p className="quiet">Choose a call to hear how it fits the hand. Nothing is bid from here.</p>
          )}
        </div>
      </div>
    </Dialog>
  );
}
