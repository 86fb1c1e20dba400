import { SUIT_NAMES, SUIT_SYMBOLS, SUITS, type Suit } from '@tenace/domain';
import { memo, type NamedExoticComponent, type ReactNode } from 'react';
import './Suit.css';

/** Each fills a square of 100. */
const OUTLINES: Readonly<Record<Suit, string>> = {
  S: 'M50 1C40 22 7 38 7 61c0 13 9 21 21 21 8 0 14-4 18-11-1 12-5 21-13 28h34c-8-7-12-16-13-28 4 7 10 11 18 11 12 0 21-8 21-21C93 38 60 22 50 1Z',
  H: 'M50 98C40 76 4 56 4 29 4 14 14 4 28 4c10 0 19 7 22 18C53 11 62 4 72 4c14 0 24 10 24 25 0 27-36 47-46 69Z',
  D: 'M50 0Q68 28 90 50 68 72 50 100 32 72 10 50 32 28 50 0Z',
  C: 'M50 2a21.5 21.5 0 0 0-13 38.6l5 6.4-7-3.5A21.5 21.5 0 1 0 43 73l3.5-7C46 80 42 91 33 99h34C58 91 54 80 53.5 66l3.5 7a21.5 21.5 0 1 0 8-29.5L58 47l5-6.4A21.5 21.5 0 0 0 50 2Z',
};

interface PipProps {
  readonly suit: Suit;
  readonly x: number;
  readonly y: number;
  readonly size: number;
  readonly inverted?: boolean;
}

/** A suit's shape inside a drawing, centred on x and y. */
export function Pip({ suit, x, y, size, inverted = false }: PipProps): ReactNode {
  const scale = (inverted ? -size : size) / 100;
  return <path d={OUTLINES[suit]} transform={`translate(${x} ${y}) scale(${scale}) translate(-50 -50)`} />;
}

/** Drawn, since fonts differ and phones turn the characters into emoji. The character stays, for copying. */
export function SuitSymbol({ suit }: { readonly suit: Suit }): ReactNode {
  return (
    <span className="suit" data-suit={suit} role="img" aria-label={SUIT_NAMES[suit]}>
      <svg viewBox="0 0 100 100" aria-hidden="true">
        <path d={OUTLINES[suit]} />
      </svg>
      <span className="visually-hidden">{SUIT_SYMBOLS[suit]}</span>
    </span>
  );
}

function WithSymbols({ text }: { readonly text: string }): ReactNode {
  const parts = text.split(/(\d?[♠♥♦♣]|\d+–\d+)/).map((part, place) => {
    if (place % 2 === 0) return part;
    const suit = SUITS.find((each) => part.endsWith(SUIT_SYMBOLS[each]));
    return (
      <span key={place} className="unbroken">
        {suit ? part.slice(0, -1) : part}
        {suit && <SuitSymbol suit={suit} />}
      </span>
    );
  });
  return <span>{parts}</span>;
}

/** Any text, with its suit symbols drawn. A line never breaks inside a bid or a range such as 15–17. */
export const SuitText: NamedExoticComponent<{ readonly text: string }> = memo(WithSymbols);
