import type { Rank, Suit } from '@tenace/domain';
import type { ReactNode } from 'react';
import { Pip } from './Suit.tsx';

type CourtRank = 'K' | 'Q' | 'J';

export const isCourt = (rank: Rank): rank is CourtRank => rank in HEADS;

// Each head is drawn about x = 0, on the card's grid of 100 by 140.

const FACE: ReactNode = (
  <>
    <path className="court-skin" d="M-9 26h18v10c0 7-4 12-9 12s-9-5-9-12Z" />
    <path d="M-6.5 31.5q2.2-1.4 4.4 0M2.1 31.5q2.2-1.4 4.4 0M.3 34l-1.5 5h2.2" fill="none" />
    <path className="court-ink" d="M-4.2 33.2a.9 .9 0 1 0 .01 0M4.2 33.2a.9 .9 0 1 0 .01 0" />
  </>
);

const HEADS: Readonly<Record<CourtRank, ReactNode>> = {
  K: (
    <>
      <path className="court-white" d="M-10 25c-5 6-2 13-6 18 0 5 6 6 9 3H7c3 3 9 2 9-3-4-5-1-12-6-18Z" />
      {FACE}
      <path className="court-white" d="M-9 37c-2 10 3 17 9 22 6-5 11-12 9-22-1 4-3 6-5 7h-8c-2-1-4-3-5-7Z" />
      <path className="court-white" d="M0 40.5c-3-1-5 1-8 3 4 1.5 7 .5 8-1 1 1.5 4 2.5 8 1-3-2-5-4-8-3Z" />
      <path d="M-3.5 48l1 5M3.5 48l-1 5M0 48v7" fill="none" />
      <path className="court-robe" d="M-11 22c0-13 22-13 22 0Z" />
      <path className="court-gold" d="M-11 27l-4-16 8 8L0 7l7 12 8-8-4 16Z" />
      <path className="court-trim" d="M-11.8 23.5h23.6L11 27.5h-22Z" />
    </>
  ),
  Q: (
    <>
      <path className="court-gold" d="M-9 22c-9 7-4 18-10 28 3 6 10 5 13 2H6c3 3 10 4 13-2-6-10-1-21-10-28Z" />
      <path className="court-skin" d="M-4 45v5l-5 3c4 8 14 8 18 0l-5-3v-5Z" />
      {FACE}
      <path className="court-gold" d="M0 25c-2 4-6 5-10 8v-9h20v9c-4-3-8-4-10-8Z" />
      <path className="court-lips" d="M-2.8 42.5q1.5-1.5 2.8-.6 1.3-.9 2.8.6-2.8 2.6-5.6 0Z" />
      <path className="court-robe" d="M-10 25l-4-11 7 4L0 10l7 8 7-4-4 11q-10-3-20 0Z" />
      <path
        className="court-white"
        d="M0 7a2 2 0 1 0 .01 0M-14 11a2 2 0 1 0 .01 0M14 11a2 2 0 1 0 .01 0M0 17a2 2 0 1 0 .01 0"
      />
    </>
  ),
  J: (
    <>
      <path className="court-hair" d="M-10 25c-4 5-2 11-5 16 1 5 6 5 9 3H6c3 2 8 2 9-3-3-5-1-11-5-16Z" />
      <path className="court-white" d="M-6 44l-7 7 8 6 5-5 5 5 8-6-7-7Z" />
      {FACE}
      <path d="M-2.5 42.5q2.5 1.5 5 0" fill="none" />
      <path className="court-white" d="M3 19C6 9 15 6 25 8c-3 7-10 12-22 11Z" />
      <path className="court-trim" d="M-11 26c-8-4-5-12 6-12 9 0 21 2 20 8l-4 4Z" />
      <path className="court-gold" d="M-11 23.5h22v4h-22Z" />
    </>
  ),
};

const REGALIA: Readonly<Record<CourtRank, ReactNode>> = {
  K: (
    <>
      <path className="court-white" d="M23 52V20l2.5-6 2.5 6v32Z" />
      <path className="court-gold" d="M19 50h13v3.5h-4.5V63h-4v-9.5H19Z" />
    </>
  ),
  Q: (
    <>
      <path d="M24 62q3-10 2-22M26 50q5-2 5-7" fill="none" />
      <path
        className="court-robe"
        d="M26 31a3 3 0 0 1 4.5 3.3 3 3 0 0 1-1.7 5.3 3 3 0 0 1-5.6 0 3 3 0 0 1-1.7-5.3A3 3 0 0 1 26 31Z"
      />
      <path className="court-gold" d="M26 34a1.8 1.8 0 1 0 .01 0" />
    </>
  ),
  J: <path className="court-gold" d="M24.5 63V38L21 33l4.8-13 4.8 13-3.5 5v25Z" />,
};

const COLLAR: ReactNode = <path className="court-trim" d="M-11 49L0 60l11-11 6 2L0 69l-17-18Z" />;

/** Head and shoulders, small enough to stand under the index. */
export function CourtBust({ rank }: { readonly rank: CourtRank }): ReactNode {
  return (
    <g className="court" transform="translate(21 80) scale(.82)">
      <path className="court-robe" d="M-9 48H9c9 3 14 8 14 26h-46c0-18 5-23 14-26Z" />
      {COLLAR}
      {HEADS[rank]}
    </g>
  );
}

/** A king, queen or jack, double-headed as on a real card. */
export function CourtFigure({ rank, suit }: { readonly rank: CourtRank; readonly suit: Suit }): ReactNode {
  const half = (
    <g transform="translate(64 0)">
      {COLLAR}
      <path className="court-gold" d="M16 51l4 3L2 72l-4-4Z" />
      <g className="court-badge">
        <Pip suit={suit} x={15} y={71} size={10} />
      </g>
      {HEADS[rank]}
      {REGALIA[rank]}
    </g>
  );
  return (
    <g className="court">
      <path className="court-robe" d="M55 48h18c10 3 15 9 15 22s-5 19-15 22H55c-10-3-15-9-15-22s5-19 15-22Z" />
      {half}
      <g transform="rotate(180 64 70)">{half}</g>
      <circle className="court-gold" cx="64" cy="70" r="4.5" />
    </g>
  );
}
