import { displayCall, displayCard, isBid, SUIT_NAMES } from '@tenace/domain';
import type { ReactNode } from 'react';
import { troubleWords } from '../api/words.ts';
import { SuitText } from '../bridge/Suit.tsx';
import { spokenCall } from '../bridge/words.ts';
import { useSettings } from '../settings/settings.ts';
import { type TableContext, useTable } from './context.ts';
import './Prompt.css';

function nextStep({ scene, choosing }: TableContext, waitsForTap: boolean): string {
  const { call, card, suit } = choosing;
  if (call) return `Tap ${isBid(call) ? displayCall(call) : spokenCall(call)} again, or press Enter.`;
  if (card) return `Tap ${displayCard(card)} again to play it.`;
  if (suit) return `Which of the ${SUIT_NAMES[suit]}?`;
  return scene.pause === 'trick' && waitsForTap ? `${scene.message} Tap to go on.` : scene.message;
}

/** Says so when the connection is lost or a command was refused. */
export function Trouble(): ReactNode {
  const { trouble, refusal } = useTable();
  const words = trouble ? troubleWords(trouble) : refusal;
  return (
    words && (
      <p className="prompt prompt-trouble" role="alert">
        <SuitText text={words} />
      </p>
    )
  );
}

/** The line above the hand: whose turn it is, and what to do next. */
export function Prompt(): ReactNode {
  const table = useTable();
  const { trickPause } = useSettings();
  if (table.trouble || table.refusal) return <Trouble />;
  return (
    <p className="prompt" data-deciding={table.scene.deciding}>
      <SuitText text={nextStep(table, trickPause < 0)} />
    </p>
  );
}
