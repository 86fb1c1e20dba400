import { type Card, callerAt, holdingOf, isBid, rankOf, strainOf, suitOf } from '@tenace/domain';
import { isOpeningLead, keepsAgreements } from '@tenace/robots';
import type { Dropped } from '../mined.ts';
import type { CardTurn } from './sound-play.ts';
import type { Tally } from './tally.ts';

// Gaps are in the share of layouts on which the contract is made, or beaten.

/** The natural card is behind by so much, and by the least after so many standard errors are taken off. */
export const NATURAL = { gap: 0.14, least: 0.04, errors: 2.5 } as const;
/** So is every other card that is not accepted. */
const WRONG = { gap: 0.08, least: 0.04, errors: 1.5 } as const;
/** A card is about as good as the best within this gap, and within this share of the natural card's. */
const AS_GOOD = { gap: 0.06, share: 0.25 } as const;
/** No line that succeeds less often than this is worth teaching. */
const LEAST_SUCCESS = 0.25;

type Margin = typeof NATURAL | typeof WRONG;

export const isBehind = (tally: Tally, best: Card, card: Card, { gap, least, errors }: Margin): boolean =>
  tally.gap(best, card).mean >= gap && tally.leastGap(best, card, errors) >= least;

/** Whether every card is either all but level with the best, or well behind it. */
export const isBeyondDoubt = (tally: Tally, best: Card, cards: readonly Card[]): boolean =>
  cards.every((card) => tally.leastGap(best, card, -1) <= AS_GOOD.gap || isBehind(tally, best, card, NATURAL));

export function cardsAsGoodAs(cards: readonly Card[], tally: Tally, best: Card, natural: Card): Card[] {
  const most = Math.min(AS_GOOD.gap, AS_GOOD.share * tally.gap(best, natural).mean);
  return cards.filter((card) => tally.gap(best, card).mean <= most);
}

/** Whether so many cards are right that a player could hardly go wrong. */
export function isTooWide({ known }: CardTurn, cards: readonly Card[]): boolean {
  const suits = new Set(cards.map(suitOf)).size;
  const suitsHeld = new Set(known.legal.map(suitOf)).size;
  if (suitsHeld === 1) return cards.length > 0.75 * known.legal.length;
  return suits > (suitsHeld < 4 ? 1 : 2) || cards.length > known.legal.length / 2;
}

/** Cashing an ace looks well to the solver, which then always finds the right switch. */
function isAceToLook({ known, board }: CardTurn, card: Card): boolean {
  const isBare = rankOf(card) === 'A' && holdingOf(known.held, suitOf(card)).every((each) => rankOf(each) !== 'K');
  const partners = board.auction.filter((_, index) => callerAt(board.dealer, index) === 'N');
  return isBare && known.contract.level < 6 && !partners.some((call) => isBid(call) && strainOf(call) === suitOf(card));
}

/** Of the rivals, those that are right, the best first, if all the rest are clearly wrong. */
export function answerOf(
  turn: CardTurn,
  tally: Tally,
  rivals: readonly Card[],
  best: Card,
  natural: Card,
): [Card, ...Card[]] | Dropped {
  const { known } = turn;
  if (!isBehind(tally, best, natural, NATURAL) || tally.success(best) < LEAST_SUCCESS) return 'not confirmed';
  const level = cardsAsGoodAs(rivals, tally, best, natural);
  // A lead is a choice of suit first, so another card of the right suit is given the benefit of the doubt.
  const isExcused = (card: Card): boolean =>
    isOpeningLead(known) &&
    suitOf(card) === suitOf(best) &&
    suitOf(card) !== suitOf(natural) &&
    !isBehind(tally, best, card, WRONG);
  const right = rivals.filter((card) => level.includes(card) || isExcused(card));
  if (isTooWide(turn, right)) return 'too many right cards';
  if (!rivals.every((card) => right.includes(card) || isBehind(tally, best, card, WRONG))) return 'a card in between';
  const first = level.find((card) =>
    isOpeningLead(known) ? keepsAgreements(known, card) : tally.gap(best, card).mean <= 0,
  );
  if (!first || (isOpeningLead(known) && isAceToLook(turn, first))) return 'a lead that only the solver likes';
  return [first, ...right.filter((card) => card !== first)];
}
