import { type Card, getPartner, type Hand, SUITS, type Suit, sideOf, sortCards, tricksNeeded } from '@tenace/domain';
import { bestHolding, highest, holdingsOf, isHonour, lowest, suitOfHolding } from '../holdings.ts';
import { above, canRuff, isMaster, type Knowledge, mayHold, opponentCanRuff, outstanding } from '../knowledge.ts';

/** One suit as declarer sees it. */
interface Combination {
  readonly opposite: Hand;
  readonly both: Hand;
  readonly missing: Hand;
  /** The length of the longer hand. */
  readonly rounds: number;
  /** Tricks that can be taken without losing the lead. */
  readonly winners: number;
  /** Further tricks, once the stoppers are gone and the suit has broken evenly. */
  readonly promise: number;
}

function combinationIn(known: Knowledge, suit: Suit): Combination {
  const own = mayHold(known, known.turn, suit);
  const opposite = mayHold(known, getPartner(known.turn), suit);
  const both = sortCards([...own, ...opposite]);
  const missing = outstanding(known, suit);
  const rounds = Math.max(own.length, opposite.length);
  const masters = both.filter((card) => isMaster(known, card)).length;
  const winners = masters >= missing.length ? rounds : Math.min(masters, rounds);
  // Each of the top cards in turn either wins or drives out a higher one, while the defenders can follow.
  let losers = 0;
  for (const card of both.slice(0, Math.min(rounds, Math.ceil((missing.length + 1) / 2)))) {
    if (above(card, missing).length > losers) losers++;
  }
  return { opposite, both, missing, rounds, winners, promise: Math.max(0, rounds - losers - winners) };
}

/** Honours from the short hand first; otherwise top of a sequence, or low towards strength. */
function cardFrom(known: Knowledge, holding: Hand): Card {
  const { opposite, both, missing } = combinationIn(known, suitOfHolding(holding));
  const top = highest(holding);
  const isShortHand = holding.length <= opposite.length;
  const standing = above(top, missing).length;
  const equals = both.filter((card) => above(card, missing).length === standing);
  const own = equals.filter((card) => holding.includes(card)).length;
  const needsShortHonours = own < equals.length && own < missing.length;
  if (!isShortHand && needsShortHonours) return lowest(holding);
  return standing === 0 || (isHonour(top) && equals.length > 1) ? top : lowest(holding);
}

/** A lone master trump is left out: it wins whenever it likes, and drawing it costs two trumps. */
function shouldDrawTrumps(known: Knowledge, trumps: Suit): boolean {
  const { both, missing, rounds, winners } = combinationIn(known, trumps);
  if (missing.length <= 1) return missing.length === 1 && winners > 0;
  return both.length > missing.length && 2 * rounds > missing.length;
}

function merit(known: Knowledge, holding: Hand, hasEnough: boolean): number {
  const suit = suitOfHolding(holding);
  const partner = getPartner(known.turn);
  if (suit === known.trumps) return shouldDrawTrumps(known, suit) ? 20 : 0;
  const { winners, promise, both } = combinationIn(known, suit);
  if (canRuff(known, partner, suit)) return 12;
  if (opponentCanRuff(known, suit)) return -1;
  const length = both.length / 10;
  if (winners > 0 && hasEnough) return 14 + length;
  if (promise > 0) return 6 + promise + length;
  return winners > 0 ? 3 + winners / 2 + length : length;
}

/** Draws trumps, sets up a long suit while short of tricks, and cashes winners. */
export function declarerLead(known: Knowledge): Card {
  const winners = SUITS.reduce((total, suit) => total + combinationIn(known, suit).winners, 0);
  const hasEnough = known.won[sideOf(known.turn)] + winners >= tricksNeeded(known.contract);
  return cardFrom(
    known,
    bestHolding(holdingsOf(known.held), (holding) => merit(known, holding, hasEnough)),
  );
}
