import type { HintedState } from '@tenace/api';
import { displayCall, displayCard } from '@tenace/domain';
import { type ReactNode, useState } from 'react';
import { SuitText } from '../bridge/Suit.tsx';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { useKeys } from '../ui/useKeys.ts';
import { useTable } from './context.ts';
import { Tool } from './Tool.tsx';
import { useGivingUp } from './useGivingUp.ts';
import './HintTool.css';

function Advice({ hint: { call, card, reason } }: Pick<HintedState, 'hint'>): ReactNode {
  const { scene, send } = useTable();
  const follow = (): unknown =>
    card ? scene.turn && send('playCard', { position: scene.turn, card }) : call && send('makeCall', { call });
  const move = card ? `Play ${displayCard(card)}` : call && `Call ${displayCall(call)}`;
  return (
    <>
      <p>
        <SuitText text={reason} />
      </p>
      <Button kind="primary" onClick={follow}>
        <SuitText text={call === 'Pass' ? call : (move ?? '')} />
      </Button>
    </>
  );
}

export function HintTool(): ReactNode {
  const { state, scene, send } = useTable();
  /** The version that the open dialog speaks of: it closes when the game moves on. */
  const [asked, setAsked] = useState<{ readonly version: number; readonly hint?: HintedState['hint'] } | null>(null);
  const { begin, giveUp } = useGivingUp();

  function close(): void {
    giveUp();
    setAsked(null);
  }

  async function ask(): Promise<void> {
    const question = { version: state.version + 1 };
    setAsked(question);
    const reply = await send('hint', {}, { signal: begin() });
    setAsked((open) => (open === question ? reply : open));
  }

  const mayAsk = scene.deciding && !state.script?.is_question_open;
  useKeys((key) => {
    if (key === '?' && mayAsk) ask();
    return key === '?';
  });
  return (
    <>
      <Tool icon="hint" label="Hint" disabled={!mayAsk} onClick={ask} />
      {asked && state.version <= asked.version && (
        <Dialog title="Hint" onClose={close}>
          <div className="hint" role="status">
            {asked.hint ? <Advice hint={asked.hint} /> : <p>Thinking…</p>}
          </div>
          <p className="quiet">A hint marks this board's score as assisted.</p>
        </Dialog>
      )}
    </>
  );
}
