import {
  bitOf,
  bitsAbove,
  cardAt,
  holdingAt,
  lengthOf,
  lowestBit,
  rankBitOf,
  sequencesOf,
  suitIndexOf,
} from '@tenace/domain';
import { at } from './counts.ts';
import {
  beats,
  bestOf,
  type Ending,
  isOurSide,
  liveCards,
  othersCards,
  playableSuits,
  suitLed,
  turnOf,
} from './ending.ts';

// The merits only order the search: every card is tried before a claim is refused.

/** Draw trumps, set up winners while there is a trick to spare, and then cash. */
function leadMerit(ending: Ending, card: number): number {
  const { seen, leader, terms, left, need } = ending;
  const suit = suitIndexOf(card);
  const [own, partners] = [holdingAt(seen, leader, suit), holdingAt(seen, leader ^ 2, suit)];
  const theirs = othersCards(ending, suit);
  const tops = bitsAbove(own | partners, theirs);
  const seconds = bitsAbove(own | partners, theirs - bitsAbove(theirs, (own | partners) - tops)) - tops;
  const drawing = suit === terms.trumps ? (theirs ? 60 : -60) : 0;
  const settingUp = need < left && lengthOf(seconds) > 1 ? 40 + lengthOf(seconds) : 0;
  const good = tops || seconds;
  const fromPartner = partners & good && (lengthOf(partners) < lengthOf(own) || !(own & good));
  const right = fromPartner ? bitOf(card) === lowestBit(own) : bitOf(card) & good;
  return (right ? 100 : 0) + drawing + settingUp + (tops ? 20 : 0) - rankBitOf(card);
}

/** Win the trick as cheaply as is safe, and otherwise part with the least useful card. */
function followMerit(ending: Ending, card: number): number {
  const { trick, terms, leader } = ending;
  const suit = suitIndexOf(card);
  const best = bestOf(trick, terms.trumps);
  const isMaster = (each: number): boolean => bitsAbove(bitOf(each), othersCards(ending, suitIndexOf(each))) > 0;
  const isSafe = (each: number): boolean => trick.length === 3 || isMaster(each);
  const held = isOurSide(terms, leader + trick.indexOf(best)) && isSafe(best);
  const takes = !held && beats(card, best, terms.trumps);
  if (takes && (isSafe(card) || suit !== suitLed(ending))) return 50 - rankBitOf(card);
  return -rankBitOf(card) - (isMaster(card) ? 15 : 0) - (suit === terms.trumps ? 30 : 0);
}

/** One card from each sequence that the visible hand on turn may play, the most promising first. */
export function choicesOf(ending: Ending): number[] {
  const seat = turnOf(ending);
  const merit = ending.trick.length === 0 ? leadMerit : followMerit;
  const choices: [card: number, merit: number][] = [];
  for (const suit of playableSuits(ending, ending.seen, seat)) {
    const cards = at(ending.seen, 4 * seat + suit);
    for (const sequence of sequencesOf(cards, liveCards(ending, suit) - cards)) {
      const card = cardAt(suit, lowestBit(sequence));
      choices.push([card, merit(ending, card)]);
    }
  }
  return choices.sort((a, b) => b[1] - a[1]).map(([card]) => card);
}
