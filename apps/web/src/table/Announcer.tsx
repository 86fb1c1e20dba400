import { callerAt, playersOf, SEAT_NAMES } from '@tenace/domain';
import type { ReactNode } from 'react';
import { spokenCall, spokenCard } from '../bridge/words.ts';
import { type TableContext, useTable } from './context.ts';

function lastMove({ state, scene }: TableContext): string {
  const { auction, played, contract } = scene;
  const [card, call] = [played.at(-1), auction.at(-1)];
  const player = contract && playersOf(contract, played).at(-1);
  if (card && player) return `${SEAT_NAMES[player]} plays the ${spokenCard(card)}.`;
  return call ? `${SEAT_NAMES[callerAt(state.dealer, auction.length - 1)]}: ${spokenCall(call)}.` : '';
}

/** Tells a screen reader each call and card as it is shown, and when the table is waiting. */
export function Announcer(): ReactNode {
  const table = useTable();
  const { deciding, pause, phase, message } = table.scene;
  return (
    <div className="visually-hidden" role="log" aria-label="At the table">
      <p>{lastMove(table)}</p>
      <p>{(deciding || pause || phase === 'finished') && message}</p>
    </div>
  );
}
