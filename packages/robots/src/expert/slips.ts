import { cardAt, FOUR, highestBit, holdingAt, lowestBit, suitIndexOf } from '@tenace/domain';
import { type Layout, type Limit, sharedSolver } from '@tenace/solver';
import { afterCard, choicesIn, turnIn } from './moves.ts';

/** A card that a defender who cannot see declarer's hand might well play, and how likely it is beside the others. */
interface Option {
  readonly card: number;
  readonly odds: number;
}

const ODDS = { secondHandLow: 2, cashingWinner: 3 } as const;

function leadsIn(layout: Layout): Option[] {
  const { holdings } = layout;
  return FOUR.flatMap((suit) => {
    const own = holdingAt(holdings, turnIn(layout), suit);
    if (own === 0) return [];
    const isWinner = FOUR.every((seat) => holdingAt(holdings, seat, suit) <= own);
    return { card: cardAt(suit, isWinner ? own : lowestBit(own)), odds: isWinner ? ODDS.cashingWinner : 1 };
  });
}

function repliesIn(layout: Layout): Option[] {
  const { holdings, trick, trumps } = layout;
  const turn = turnIn(layout);
  const led = suitIndexOf(trick[0] as number);
  const following = holdingAt(holdings, turn, led);
  const lowestOf = (suit: number): Option => ({
    card: cardAt(suit, lowestBit(holdingAt(holdings, turn, suit))),
    odds: 1,
  });
  if (trick.length === 3) {
    const wins = (card: number): boolean => ((afterCard(layout, card).leader ^ turn) & 1) === 0;
    const cards = choicesIn(layout).filter(wins);
    const card = cards.findLast((each) => suitIndexOf(each) !== trumps) ?? cards.at(-1);
    if (card !== undefined && (following || suitIndexOf(card) === trumps)) return [{ card, odds: 1 }];
  }
  if (!following) return FOUR.filter((suit) => holdingAt(holdings, turn, suit)).map(lowestOf);
  const top = cardAt(led, highestBit(following));
  const mayRise = trick.length === 1 && top < (trick[0] as number) && top !== lowestOf(led).card;
  return [{ ...lowestOf(led), odds: ODDS.secondHandLow }, ...(mayRise ? [{ card: top, odds: 1 }] : [])];
}

/**
 * Declarer leads `card` on a layout where perfect defence allows one trick fewer than `need`. This is the chance that
 * the defenders give that trick away: in this trick, or with their lead to the next.
 */
export function chanceOfSlip(start: Layout, card: number, need: number, limit: Limit): number {
  const side = turnIn(start) & 1;
  const canTake = (layout: Layout, tricks: number, choice?: number): boolean =>
    sharedSolver().setUp(layout, limit).canTake(tricks, choice);
  const meanOf = (options: readonly Option[], chanceOf: (card: number) => number): number =>
    options.reduce((sum, each) => sum + each.odds * chanceOf(each.card), 0) /
    Math.max(
      1,
      options.reduce((sum, { odds }) => sum + odds, 0),
    );

  function chanceAt(layout: Layout): number {
    const isOurs = (turnIn(layout) & 1) === side;
    if (layout.trick.length === 0) {
      if (isOurs) return Number(canTake(layout, need - 1));
      return meanOf(leadsIn(layout), (lead) => Number(canTake(afterCard(layout, lead), need)));
    }
    if (!isOurs) return meanOf(repliesIn(layout), (reply) => chanceAt(afterCard(layout, reply)));
    if (canTake(layout, need)) return 1;
    const best = choicesIn(layout).findLast((each) => canTake(layout, need - 1, each));
    return best === undefined ? 0 : chanceAt(afterCard(layout, best));
  }

  return chanceAt(afterCard(start, card));
}
