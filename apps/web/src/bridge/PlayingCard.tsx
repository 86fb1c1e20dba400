import { type Card, displayRank, type Rank, rankOf, suitOf } from '@tenace/domain';
import { memo, type NamedExoticComponent, type ReactNode } from 'react';
import { CourtBust, CourtFigure, isCourt } from './CourtFigure.tsx';
import { Pip } from './Suit.tsx';
import { spokenCard } from './words.ts';
import './PlayingCard.css';

type Spot = readonly [x: number, y: number];

const pairs = (...rows: number[]): Spot[] =>
  rows.flatMap((y): Spot[] => [
    [51, y],
    [83, y],
  ]);
const singles = (...rows: number[]): Spot[] => rows.map((y): Spot => [67, y]);

/** The usual patterns, moved right to make room for a large index. */
const SPOTS: Readonly<Partial<Record<Rank, readonly Spot[]>>> = {
  2: singles(30, 110),
  3: singles(30, 70, 110),
  4: pairs(30, 110),
  5: [...pairs(30, 110), ...singles(70)],
  6: pairs(30, 70, 110),
  7: [...pairs(30, 70, 110), ...singles(50)],
  8: [...pairs(30, 70, 110), ...singles(50, 90)],
  9: [...pairs(25, 55, 85, 115), ...singles(70)],
  T: [...pairs(25, 55, 85, 115), ...singles(40, 100)],
};

function Picture({ card, edge }: { readonly card: Card; readonly edge: boolean }): ReactNode {
  const [rank, suit] = [rankOf(card), suitOf(card)];
  if (isCourt(rank)) return edge ? <CourtBust rank={rank} /> : <CourtFigure rank={rank} suit={suit} />;
  if (edge) return null;
  if (rank === 'A') return <Pip suit={suit} x={62} y={84} size={54} />;
  return SPOTS[rank]?.map(([x, y]) => <Pip key={`${x} ${y}`} suit={suit} x={x} y={y} size={21} inverted={y > 70} />);
}

function RankMark({
  card,
  x,
  y,
  size,
}: {
  readonly card: Card;
  readonly x: number;
  readonly y: number;
  readonly size: number;
}): ReactNode {
  // The ten is condensed to the width of the other ranks.
  const squeeze = rankOf(card) === 'T' ? { textLength: size * 0.86, lengthAdjust: 'spacingAndGlyphs' } : {};
  return (
    <text x={x} y={y} fontSize={size} textAnchor="middle" {...squeeze}>
      {displayRank(card)}
    </text>
  );
}

/**
 * An `edge` is for a card that the next one overlaps from the right, so that no picture is cut in half.
 * A `strip` has only its rank and suit, side by side, to be read in a column.
 * An `unseen` card has its place and its name, and is drawn in a later frame.
 */
export type CardFace = 'full' | 'edge' | 'strip' | 'unseen';

interface PlayingCardProps {
  readonly card: Card;
  readonly face?: CardFace;
}

function Drawing({ card, face = 'full' }: PlayingCardProps): ReactNode {
  const suit = suitOf(card);
  return (
    <span className="card" data-suit={suit} role="img" aria-label={spokenCard(card)}>
      {face !== 'unseen' && (
        <svg viewBox="0 0 100 140" aria-hidden="true">
          {face === 'strip' ? (
            <>
              <RankMark card={card} x={29} y={43} size={48} />
              <Pip suit={suit} x={73} y={26} size={35} />
            </>
          ) : (
            <>
              <g className="card-picture">
                <Picture card={card} edge={face === 'edge'} />
              </g>
              <RankMark card={card} x={20.5} y={35} size={39} />
              <Pip suit={suit} x={20.5} y={56} size={27} />
            </>
          )}
        </svg>
      )}
    </span>
  );
}

/** As wide as `--card-width`. */
export const PlayingCard: NamedExoticComponent<PlayingCardProps> = memo(Drawing);
