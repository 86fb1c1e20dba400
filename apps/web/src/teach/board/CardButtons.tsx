import { type Card, displayRank, type Hand, holdingOf, SUITS } from '@tenace/domain';
import type { ReactNode } from 'react';
import { SuitSymbol } from '../../bridge/Suit.tsx';
import { spokenCard } from '../../bridge/words.ts';

interface CardButtonsProps {
  readonly hand: Hand;
  readonly chosen: readonly string[];
  /** Without it, any card may be tapped. */
  readonly allowed?: readonly Card[];
  readonly onCard: (card: Card) => void;
}

/** A hand with a row for each suit, and a button for each card. */
export function CardButtons({ hand, chosen, allowed = hand, onCard }: CardButtonsProps): ReactNode {
  return (
    <div className="teach-cards">
      {SUITS.map((suit) => (
        <div key={suit}>
          <SuitSymbol suit={suit} />
          <div>
            {holdingOf(hand, suit).map((card) => (
              <button
                key={card}
                type="button"
                data-suit={suit}
                aria-label={spokenCard(card)}
                aria-pressed={chosen.includes(card)}
                disabled={!allowed.includes(card)}
                onClick={() => onCard(card)}
              >
                {displayRank(card)}
              </button>
            ))}
          </div>
        </div>
      ))}
    </div>
  );
}
