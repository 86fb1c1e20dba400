import { type Card, displayRank, type Hand, holdingOf, SEAT_NAMES, type Seat, SUITS } from '@tenace/domain';
import type { ReactNode } from 'react';
import type { Place } from '../bridge/layout.ts';
import { SuitSymbol } from '../bridge/Suit.tsx';

interface ViewerHandProps {
  readonly seat: Seat;
  readonly place: Place;
  readonly name: string | undefined;
  readonly hand: Hand;
  /** The hand is hidden, and `hand` holds only what it has played. */
  readonly hidden: boolean;
  readonly played: readonly Card[];
  readonly onTurn: boolean;
  readonly markCard: ((card: Card) => ReactNode) | undefined;
}

/** A played card keeps its place, struck out, so that the deal can still be read. */
export function ViewerHand({ seat, place, name, hand, hidden, played, onTurn, markCard }: ViewerHandProps): ReactNode {
  return (
    <section
      className="viewer-hand paper"
      style={{ gridArea: place }}
      data-place={place}
      data-hidden={hidden}
      aria-label={`${SEAT_NAMES[seat]}'s hand`}
    >
      <p data-on-turn={onTurn} title={name}>
        <b>{SEAT_NAMES[seat]}</b> <bdi>{name}</bdi>
        {onTurn && <span className="visually-hidden"> is on turn</span>}
      </p>
      <ul className="hand-diagram">
        {SUITS.map((suit) => {
          const holding = holdingOf(hand, suit);
          return (
            <li key={suit}>
              <SuitSymbol suit={suit} />
              <span className="viewer-holding">
                {hidden ? <span className="quiet">?</span> : holding.length === 0 && '—'}
                {holding.map((card) => (
                  <span key={card} data-card={card}>
                    {played.includes(card) ? <s>{displayRank(card)}</s> : displayRank(card)}
                    {markCard?.(card)}
                  </span>
                ))}
              </span>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
