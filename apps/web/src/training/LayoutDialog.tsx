import { displayCard } from '@tenace/domain';
import type { ReactNode } from 'react';
import { useReply } from '../api/useReply.ts';
import { DealDiagram } from '../bridge/HandDiagram.tsx';
import { SuitText } from '../bridge/Suit.tsx';
import { LessonText } from '../lessons/LessonText.tsx';
import { useTable } from '../table/context.ts';
import { Dialog } from '../ui/Dialog.tsx';

export function LayoutDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const { state } = useTable();
  const { reply, error } = useReply('problemLayout', { game_id: state.game_id });
  const played = state.played.slice(0, Math.max(0, (state.script?.start ?? 0) - state.auction.length));
  const trick = played.slice(played.length - (played.length % 4));
  const reason = state.script?.items.find(({ choice }) => choice)?.choice?.reason;
  return (
    <Dialog title="The cards when you chose" onClose={onClose}>
      {error && <p role="alert">{error.message}</p>}
      {reply && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll, and the keyboard must reach it
        <div className="problem-layout" tabIndex={0}>
          <div>
            <DealDiagram
              deal={reply.hands}
              bottom={state.user_position}
              points={played.length === 0}
              name="the problem"
            />
            {trick.length > 0 && (
              <p>
                <SuitText text={`Already on the table: ${trick.map(displayCard).join(', ')}.`} />
              </p>
            )}
          </div>
          <div>
            {reason && <LessonText text={reason} />}
            <LessonText text={reply.text} />
          </div>
        </div>
      )}
    </Dialog>
  );
}
