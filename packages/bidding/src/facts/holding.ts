import { lengthOf, pointsIn } from '@tenace/domain';

/** What one suit of a hand is worth. */
export interface Holding {
  readonly length: number;
  readonly hcp: number;
  readonly ace: number;
  readonly king: number;
  readonly queen: number;
  /** Of the ace, king and queen. */
  readonly tops: number;
  /** Of the ace down to the ten. */
  readonly honours: number;
  readonly stopper: boolean;
  /** The opponents cannot take the first two tricks in it, when another suit is trumps. */
  readonly control: boolean;
  readonly losers: number;
  /** Tricks in the first two rounds of the suit, in halves. */
  readonly quickHalves: number;
  /** Tricks on defence with this suit as the opponents' trumps. */
  readonly trumpTricks: number;
  /** Tricks that the suit should take with its owner as declarer, in halves. */
  readonly halfTricks: number;
  /** How far the 4-3-2-1 count is out, in quarter points: it undervalues aces and tens, and flatters short honours. */
  readonly quarters: number;
}

/** Declarer leads from the top, and each higher card of theirs costs one small card or an honour. */
function trumpTricks(mask: number, length: number): number {
  let tricks = 0;
  let higherOut = 0;
  for (let rank = 12; rank >= 7; rank--) {
    if (!((mask >> rank) & 1)) higherOut++;
    else if (tricks + higherOut < length) tricks++;
  }
  // Declarer has about eight trumps, so the fifth is seldom drawn for nothing.
  return Math.max(tricks, length - 4);
}

function appraise(mask: number): Holding {
  const [ace = 0, king = 0, queen = 0, jack = 0, ten = 0] = [12, 11, 10, 9, 8].map((bit) => (mask >> bit) & 1);
  const length = lengthOf(mask);
  const guardedKing = length >= 2 ? king : 0;
  const guardedQueen = length >= 3 ? queen : 0;
  const losers = Math.min(length, 3) - ace - guardedKing - guardedQueen;
  const finesses = (guardedKing && !ace && !queen ? 1 : 0) + (guardedQueen && !king && !jack ? 1 : 0);
  const unguarded = ace ? 0 : king - guardedKing + (king ? 0 : queen - guardedQueen + (length < 3 ? jack : 0));
  return {
    length,
    hcp: pointsIn(mask),
    ace,
    king,
    queen,
    tops: ace + king + queen,
    honours: ace + king + queen + jack + ten,
    stopper: ace + guardedKing + guardedQueen > 0 || (length >= 4 && jack > 0) || length >= 5,
    control: ace + guardedKing > 0 || length <= 1,
    losers,
    quickHalves: 2 * ace + (ace || queen ? 2 * king : guardedKing) + (king ? 0 : ace * queen),
    trumpTricks: trumpTricks(mask, length),
    halfTricks: 2 * (length - losers) - finesses - (length === 4 ? 1 : 0),
    quarters: 2 * ace - queen - jack + ten - 2 * unguarded,
  };
}

const HOLDINGS = new Array<Holding | undefined>(1 << 13);

/** `mask` is the holding as 13 bits, with the deuce in bit 0. */
export function holdingFor(mask: number): Holding {
  HOLDINGS[mask] ??= appraise(mask);
  return HOLDINGS[mask];
}
