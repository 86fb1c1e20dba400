import {
  type Board,
  isAuctionOver,
  isBid,
  type Level,
  legalCalls,
  legalCards,
  levelOf,
  type Move,
  remainingCards,
  seatOnTurn,
} from '@tenace/domain';
import { type ReactNode, useState } from 'react';
import { BiddingBox } from '../../bridge/BiddingBox.tsx';
import { CardButtons } from './CardButtons.tsx';

interface MoveChooserProps {
  readonly state: Board;
  readonly chosen: Move | undefined;
  /** A move that is not on offer. */
  readonly except?: Move | undefined;
  readonly onMove: (move: Move) => void;
}

/** The bidding box, or the hand that is on turn. */
export function MoveChooser({ state, chosen, except, onMove }: MoveChooserProps): ReactNode {
  const [level, setLevel] = useState<Level | null>(chosen && isBid(chosen) ? levelOf(chosen) : null);
  const seat = seatOnTurn(state);
  if (!seat) return null;
  if (isAuctionOver(state.auction)) {
    const allowed = legalCards(state).filter((card) => card !== except);
    return (
      <CardButtons
        hand={remainingCards(state, seat)}
        chosen={chosen ? [chosen] : []}
        allowed={allowed}
        onCard={onMove}
      />
    );
  }
  const legal = legalCalls(state.auction).filter((call) => call !== except);
  return (
    <BiddingBox
      compact
      legal={legal}
      selected={legal.find((call) => call === chosen) ?? null}
      level={level}
      onLevel={setLevel}
      onCall={onMove}
    />
  );
}
