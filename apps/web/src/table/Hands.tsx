import {
  type Card,
  type Hand,
  holdingOf,
  SEAT_NAMES,
  type Seat,
  type Suit,
  seatAfter,
  suitOf,
  withoutCards,
} from '@tenace/domain';
import { type CSSProperties, type MouseEvent, type ReactNode, useRef } from 'react';
import { heldOrder, placeOf, tabledOrder, twoRows } from '../bridge/layout.ts';
import { type CardFace, PlayingCard } from '../bridge/PlayingCard.tsx';
import { SuitSymbol } from '../bridge/Suit.tsx';
import { useFrameLate } from '../ui/useFrameLate.ts';
import { PHONE, SHORT, SIDEWAYS, useMedia } from '../ui/useMedia.ts';
import { useTable } from './context.ts';
import './Hands.css';

interface HandProps {
  readonly seat: Seat;
  /** As dealt. */
  readonly hand: Hand;
}

interface SlotProps {
  readonly seat: Seat;
  readonly card: Card;
  readonly face: CardFace;
  readonly startsSuit?: boolean;
}

/** A card that the person may play. Once played it leaves its place empty, so that no other slides under a finger. */
function Slot({ seat, card, face, startsSuit }: SlotProps): ReactNode {
  const { scene, choosing } = useTable();
  const pointer = useRef('');
  const legal = scene.legalCards.includes(card);

  function choose({ detail: clicks }: MouseEvent): void {
    const byFinger = clicks > 0 && pointer.current !== 'mouse';
    // The second click of a double click was not aimed at this card.
    if (byFinger || clicks < 2 || card === choosing.card) choosing.chooseCard(card, byFinger);
  }

  return (
    <div className="slot" data-starts-suit={startsSuit}>
      {!scene.played.includes(card) && (
        <button
          type="button"
          data-card={card}
          data-dimmed={!legal && scene.deciding && scene.phase === 'play' && scene.turn === seat}
          disabled={!legal}
          aria-pressed={card === choosing.card}
          onPointerDown={(event) => {
            pointer.current = event.pointerType;
          }}
          onClick={choose}
        >
          <PlayingCard card={card} face={face} />
        </button>
      )}
    </div>
  );
}

/** The person's own hand, and on a short screen the one across the table too. */
export function HeldHand({ seat, hand }: HandProps): ReactNode {
  const { state, scene } = useTable();
  const [phone, short, sideways] = [useMedia(PHONE), useMedia(SHORT), useMedia(SIDEWAYS)];
  // The frame in which the auction ends has enough to draw without moving the trumps.
  const cards = heldOrder(hand, useFrameLate(scene.contract?.strain ?? 'NT'));
  const rows = phone && !sideways ? twoRows(cards) : [cards];
  const startsSuit = (card: Card): boolean => holdingOf(hand, suitOf(card))[0] === card;
  return (
    <section
      className="held-hand"
      aria-label={seat === state.user_position ? 'Your hand' : `${SEAT_NAMES[seat]}'s hand`}
    >
      {rows.map((row) => (
        <div key={row[0]} className="held-row">
          {row.map((card, place) => (
            <Slot
              key={card}
              seat={seat}
              card={card}
              face={short || withoutCards(row.slice(place + 1, place + 2), scene.played).length > 0 ? 'edge' : 'full'}
              startsSuit={place > 0 && startsSuit(card)}
            />
          ))}
        </div>
      ))}
    </section>
  );
}

const EmptySuit = ({ suit }: { readonly suit: Suit }): ReactNode => (
  <span className="empty-suit">
    <span className="visually-hidden">No</span>
    <SuitSymbol suit={suit} />
  </span>
);

/** How many of dummy's suits are drawn: none in the frame that makes room for them, then two in each. */
function useSuitsDrawn(): number {
  const first = useFrameLate<number>(2, 0);
  return first + useFrameLate(first);
}

/** The hand across the table. */
export function SuitColumns({ seat, hand }: HandProps): ReactNode {
  const { scene } = useTable();
  const drawn = useSuitsDrawn();
  // A longer suit is laid in two columns, so that each card stays tall enough to tap.
  const longest = 4 + Number(useMedia('(min-height: 740px)')) + Number(useMedia('(min-height: 900px)'));
  const suits = tabledOrder(scene.contract?.strain ?? 'NT', 'top').map((suit) => {
    const cards = holdingOf(hand, suit);
    return { suit, cards, columns: Math.ceil(cards.length / longest) || 1 };
  });
  const style = { '--columns': suits.reduce((sum, { columns }) => sum + columns, 0) } as CSSProperties;
  return (
    <section className="suit-columns" aria-label={`${SEAT_NAMES[seat]}'s hand`} style={style}>
      {suits.map(({ suit, cards, columns }, place) => (
        <div
          key={suit}
          className="suit-column"
          style={{ '--rows': Math.ceil(cards.length / columns) || 1 } as CSSProperties}
        >
          {withoutCards(cards, scene.played).length === 0 && <EmptySuit suit={suit} />}
          {cards.map((card) => (
            <Slot key={card} seat={seat} card={card} face={place < drawn ? 'strip' : 'unseen'} />
          ))}
        </div>
      ))}
    </section>
  );
}

/** An opponent's dummy. */
export function SuitRows({ seat, hand }: HandProps): ReactNode {
  const { state, scene } = useTable();
  const drawn = useSuitsDrawn();
  return (
    <section className="suit-rows" aria-label={`${SEAT_NAMES[seat]}'s hand`}>
      {tabledOrder(scene.contract?.strain ?? 'NT', placeOf(seat, state.user_position)).map((suit, place) => {
        const dealt = holdingOf(hand, suit);
        const held = withoutCards(dealt, scene.played);
        return (
          <div key={suit} className="suit-row" style={{ '--dealt': dealt.length } as CSSProperties}>
            {held.length === 0 && <EmptySuit suit={suit} />}
            {held.map((card) => (
              <PlayingCard
                key={card}
                card={card}
                face={place >= drawn ? 'unseen' : card === held.at(-1) ? 'full' : 'edge'}
              />
            ))}
          </div>
        );
      })}
    </section>
  );
}

export function CardBacks({ seat }: { readonly seat: Seat }): ReactNode {
  const { progress } = useTable().scene;
  const hasPlayed =
    progress?.current.cards.some((_, step) => seatAfter(progress.current.leader, step) === seat) ?? false;
  const count = 13 - (progress?.finished.length ?? 0) - Number(hasPlayed);
  const angles = Array.from({ length: count }, (_, place) => 4.5 * (place - (count - 1) / 2));
  return (
    <div className="card-backs">
      {angles.map((angle, place) => (
        <span key={place} style={{ rotate: `${angle}deg` }} />
      ))}
    </div>
  );
}
