import { SEAT_NAMES, type Seat, seatAfter, type Trick } from '@tenace/domain';
import type { ReactNode } from 'react';
import { placeOf } from '../bridge/layout.ts';
import { PlayingCard } from '../bridge/PlayingCard.tsx';
import './TrickCards.css';

/** Each card in front of its player. It fills the nearest size container. */
export function TrickCards({ trick, bottom }: { readonly trick: Trick; readonly bottom: Seat }): ReactNode {
  return (
    <ol className="trick" aria-label="The trick">
      {trick.cards.map((card, step) => {
        const seat = seatAfter(trick.leader, step);
        return (
          <li key={card} data-from={placeOf(seat, bottom)} data-winner={seat === trick.winner}>
            <span className="visually-hidden">{SEAT_NAMES[seat]}</span>
            <PlayingCard card={card} />
            {seat === trick.winner && <b>Wins</b>}
          </li>
        );
      })}
    </ol>
  );
}
