import { bitOf, holdingAt, lengthOf, suitIndexOf } from '@tenace/domain';
import { type Layout, NO_TRUMPS } from '@tenace/solver';
import { turnIn } from './moves.ts';

const [ACE, KING, QUEEN, JACK, TEN] = [1 << 12, 1 << 11, 1 << 10, 1 << 9, 1 << 8];

/** Left alone, declarer goes wrong in such a suit nearly half the time. */
const MISGUESS = 0.4;

/** The tricks that a defender's first lead of a suit costs by settling a guess, which the solver would get right anyway. */
export function guessGivenAway(layout: Layout, card: number): number {
  const [own = 0, next = 0, partner = 0, last = 0] = [0, 1, 2, 3].map((steps) =>
    holdingAt(layout.holdings, (turnIn(layout) + steps) & 3, suitIndexOf(card)),
  );
  const theirs = next | last;
  const [shorter, longer] = [Math.min(lengthOf(next), lengthOf(last)), Math.max(lengthOf(next), lengthOf(last))];
  const hasAll = (cards: number): boolean => (theirs & cards) === cards;

  const hasTwoTenaces = hasAll(ACE | KING | JACK | TEN) && [next, last].every((each) => each & (ACE | KING));
  const queenIsGuarded = [own, partner].some((each) => each & QUEEN && lengthOf(each) > 1);
  if (hasTwoTenaces && queenIsGuarded && shorter >= 3) return MISGUESS;

  const hasKingJack = [next, last].some((each) => (each & (KING | JACK)) === (KING | JACK));
  const cashesAce = bitOf(card) === ACE && (partner & QUEEN) !== 0 && layout.trumps !== NO_TRUMPS;
  return hasKingJack && cashesAce && shorter >= 2 && longer <= 4 ? MISGUESS : 0;
}

/** The same for an ace in second hand, when declarer has led towards the king and jack and partner has the queen. */
export function guessSettledByAce(layout: Layout, card: number): number {
  const [led] = layout.trick;
  if (led === undefined || suitIndexOf(led) !== suitIndexOf(card) || bitOf(card) !== ACE) return 0;
  const [next = 0, partner = 0] = [1, 2].map((steps) =>
    holdingAt(layout.holdings, (turnIn(layout) + steps) & 3, suitIndexOf(card)),
  );
  return (next & (KING | JACK)) === (KING | JACK) && partner & QUEEN ? MISGUESS : 0;
}
