import { type Card, cardIndex, displayCard, type Hand, InputError, parseCard } from '@tenace/domain';
import { declareFacts, type Fact, HandContext } from '@tenace/rules';

export const HAND_SIZE = 5;

/** `pokerContext` gives the values in this order. */
export const FACTS: readonly Fact[] = declareFacts([
  { name: 'ranks', type: 'list', label: 'ranks, highest first, the ace as 14' },
  { name: 'rank_counts', type: 'list', label: 'cards of each rank, from the ace down' },
  { name: 'suit_counts', type: 'list', label: 'spades, hearts, diamonds and clubs' },
  { name: 'sets', type: 'list', label: 'sets of one rank, largest first' },
  { name: 'top', type: 'number', label: 'as the top rank' },
  { name: 'flush', type: 'boolean', label: 'five cards of one suit' },
  { name: 'straight', type: 'boolean', label: 'five ranks in a row' },
]);

const ACE = 14;

/** Keeps the first `filled` places sorted, highest first. For five cards this is several times faster than `sort`. */
function insert(list: number[], filled: number, value: number): void {
  let place = filled;
  for (; place > 0 && (list[place - 1] as number) < value; place--) list[place] = list[place - 1] as number;
  list[place] = value;
}

/** The hand must be five different cards, as `parsePokerHand` gives. */
export function pokerContext(hand: Hand): HandContext {
  const ranks = [0, 0, 0, 0, 0];
  const rankCounts = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
  const suitCounts = [0, 0, 0, 0];
  for (let held = 0; held < HAND_SIZE; held++) {
    const index = cardIndex(hand[held] as Card);
    insert(ranks, held, ACE - (index % 13));
    (rankCounts[index % 13] as number)++;
    (suitCounts[Math.floor(index / 13)] as number)++;
  }
  const sets = [0, 0, 0, 0, 0];
  for (let held = 0, filled = 0; held < HAND_SIZE; filled++) {
    const count = rankCounts[ACE - (ranks[held] as number)] as number;
    insert(sets, filled, count);
    held += count;
  }
  const highest = ranks[0] as number;
  const isUnpaired = sets[0] === 1;
  // The ace also counts low, in A-2-3-4-5, but no straight goes round the corner.
  const isWheel = isUnpaired && highest === ACE && ranks[1] === 5;
  const straight = isWheel || (isUnpaired && highest - (ranks[4] as number) === 4);
  const flush = suitCounts.some((count) => count === HAND_SIZE);
  return new HandContext(FACTS, [ranks, rankCounts, suitCounts, sets, isWheel ? 5 : highest, flush, straight]);
}

/** Five cards, set apart by spaces or commas: `SA SK SQ SJ ST`. */
export function parsePokerHand(text: string): Hand {
  const hand = (text.match(/[^\s,;]+/g) ?? []).map(parseCard);
  if (hand.length !== HAND_SIZE) throw new InputError(`A poker hand has ${HAND_SIZE} cards, not ${hand.length}.`);
  const twice = hand.find((card, index) => hand.indexOf(card) < index);
  if (twice) throw new InputError(`The hand holds ${displayCard(twice)} twice.`);
  return hand;
}
