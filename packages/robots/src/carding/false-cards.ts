import {
  beats,
  type Card,
  getPartner,
  holdingOf,
  type Random,
  randomItem,
  rankOf,
  rankValue,
  type SeatView,
  seatAfter,
  suitOf,
  winningIndex,
} from '@tenace/domain';
import { highest, isHonour, lowest } from '../holdings.ts';
import { equalsOf, isMaster, type Knowledge, mayHold } from '../knowledge.ts';

const EIGHT = 8;

function takesOver({ current: { cards }, contract: { strain } }: Knowledge, card: Card): boolean {
  return cards.length > 0 && beats(card, cards[winningIndex(cards, strain)] as Card, strain);
}

function declarersCard(known: Knowledge, card: Card, costsNothing: (other: Card) => boolean, random: Random): Card {
  const equals = equalsOf(known, card);
  const { cards } = known.current;
  const followsDefender = cards.length % 2 === 1 && suitOf(cards[0] as Card) === suitOf(card);
  if (!followsDefender) return randomItem(equals, random);
  if (takesOver(known, card) && isHonour(card)) {
    // The top of equals leaves each defender hoping that the other has the rest. But at notrump an ace that is
    // not held up announces a second stopper.
    const hasAceKing = equals.length === 2 && rankOf(highest(equals)) === 'A' && isMaster(known, card);
    return hasAceKing && known.trumps === null ? lowest(equals) : highest(equals);
  }
  // Hiding the lowest spot card makes the defenders' signals and count harder to read.
  const next = mayHold(known, known.turn, suitOf(card)).at(-2);
  const hides = next && rankValue(next) <= EIGHT && !takesOver(known, next) && costsNothing(next);
  return randomItem(hides && equals.length === 1 ? [card, next] : equals, random);
}

/** Partner reads leads, third hand's cards, split honours and signals. Other equals tell only declarer anything. */
function mayVary(known: Knowledge, view: SeatView, card: Card): boolean {
  const { cards } = known.current;
  const suit = suitOf(card);
  if (cards.length % 2 === 0 || suitOf(cards[0] as Card) !== suit) return false;
  if (suit === known.trumps) return true;
  if (!isHonour(card)) return false;
  const isDummysSuit = holdingOf(view.dummy ?? [], suit).length >= 4;
  const partnerIsOut = known.voids[getPartner(known.turn)].has(suit);
  const mustPlayOne = equalsOf(known, card).length === known.legal.length;
  return mustPlayOne || partnerIsOut || (isDummysSuit && cards.length === 3);
}

/** A card as good as `card` that tells the opponents less. `costsNothing` judges one that is not its equal. */
export function disguised(
  known: Knowledge,
  view: SeatView,
  card: Card,
  costsNothing: (other: Card) => boolean,
  random: Random,
): Card {
  if (known.turn === seatAfter(known.contract.declarer, 2)) return card;
  if (known.declaring) return declarersCard(known, card, costsNothing, random);
  return mayVary(known, view, card) ? randomItem(equalsOf(known, card), random) : card;
}
