import type { CallMeaning } from '@tenace/api';
import { SUIT_SYMBOLS, SUITS } from '@tenace/domain';
import type { ReactNode } from 'react';
import { SuitText } from './Suit.tsx';
import './MeaningText.css';

const MOST_POINTS = 37;

/** "15–17", "5+" or "4"; null when the range rules nothing out. */
function displayRange([least, most]: readonly [number, number], ceiling: number): string | null {
  if (most >= ceiling) return least > 0 ? `${least}+` : null;
  return least === most ? String(least) : `${least}–${most}`;
}

/** The points shown, and the lengths worth a mention: long suits and short ones. */
function factsOf({ hcp, lengths }: CallMeaning): string[] {
  const points = displayRange(hcp, MOST_POINTS);
  const suits = SUITS.filter((suit) => lengths[suit][0] >= 3 || lengths[suit][1] <= 2).map((suit) => {
    // The other suits alone put a ceiling on this one.
    const ceiling = SUITS.reduce((room, other) => (other === suit ? room : room - lengths[other][0]), 13);
    return `${displayRange(lengths[suit], ceiling) ?? lengths[suit].join('–')} ${SUIT_SYMBOLS[suit]}`;
  });
  return points ? [`${points} HCP`, ...suits] : suits;
}

export function MeaningText({ meaning }: { readonly meaning: CallMeaning }): ReactNode {
  return (
    <>
      <p>
        {meaning.alert && <b className="alert-mark">Alert</b>} <SuitText text={meaning.text} />
      </p>
      <p className="meaning-facts">
        {factsOf(meaning).map((fact) => (
          <SuitText key={fact} text={fact} />
        ))}
      </p>
    </>
  );
}
