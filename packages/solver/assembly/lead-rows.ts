import { NO_TRUMPS, rankBit, suitOf } from './cards';
import { FOURTH, holdingOf, LEADER, lengthOf, SECOND, THIRD, tricksLeft, trumps, trumpsOf } from './trick';

// What the network that orders leads can see. Each function gives the number of a row of its weights.

// A suit has these rows for each kind of suit: at no trumps, a side suit, or trumps. They come in pairs. The first
// counts for leads of that suit, and the second for every lead.
const TOP_THREE: i32 = 0;
const NEXT_TWO: i32 = 64;
const OUR_LENGTHS: i32 = 80;
const THEIR_LENGTHS: i32 = 144;
const SUIT_PAIRS: i32 = 208;

const RANK: i32 = 3 * 2 * SUIT_PAIRS;
const NEIGHBOURS: i32 = RANK + 96;
const HISTORY: i32 = NEIGHBOURS + 128;
const NEED: i32 = HISTORY + 24;
const SPARE: i32 = NEED + 32;
/** How much each unit adds to a lead's score. */
export const SCORE_ROW: i32 = SPARE + 32;

// @inline
function kindOf(suit: i32): i32 {
  return trumps === NO_TRUMPS ? 0 : 1 + i32(suit === trumps);
}

// @inline
function pairOf(suit: i32, place: i32): i32 {
  return 2 * (kindOf(suit) * SUIT_PAIRS + place);
}

// A card's owner is two bits: whether it is in each of these.

// @inline
function theirs(trick: usize, suit: i32): u32 {
  return holdingOf(trick, SECOND, suit) | holdingOf(trick, FOURTH, suit);
}

// @inline
function later(trick: usize, suit: i32): u32 {
  return holdingOf(trick, THIRD, suit) | holdingOf(trick, FOURTH, suit);
}

// @inline
function ownerOf(trick: usize, suit: i32, bit: u32): i32 {
  return i32((theirs(trick, suit) & bit) !== 0) + 2 * i32((later(trick, suit) & bit) !== 0);
}

/** Up to 6, and 7 for a hand that can ruff. */
// @inline
function lengthCode(trick: usize, turn: i32, suit: i32): i32 {
  const length = min(lengthOf(trick, turn, suit), 6);
  return select(7, length, (length === 0) & (trumpsOf(trick, turn) !== 0));
}

// @inline
export function topThreeRow(trick: usize, suit: i32): i32 {
  return pairOf(suit, TOP_THREE + 8 * (theirs(trick, suit) >> 13) + (later(trick, suit) >> 13));
}

// @inline
export function nextTwoRow(trick: usize, suit: i32): i32 {
  return pairOf(suit, NEXT_TWO + 4 * ((theirs(trick, suit) >> 11) & 3) + ((later(trick, suit) >> 11) & 3));
}

// @inline
export function ourLengthsRow(trick: usize, suit: i32): i32 {
  return pairOf(suit, OUR_LENGTHS + 8 * lengthCode(trick, LEADER, suit) + lengthCode(trick, THIRD, suit));
}

// @inline
export function theirLengthsRow(trick: usize, suit: i32): i32 {
  return pairOf(suit, THEIR_LENGTHS + 8 * lengthCode(trick, SECOND, suit) + lengthCode(trick, FOURTH, suit));
}

// @inline
export function needRow(need: i32): i32 {
  return NEED + 16 * i32(trumps === NO_TRUMPS) + need;
}

// @inline
export function spareRow(trick: usize, need: i32): i32 {
  return SPARE + 16 * i32(trumps === NO_TRUMPS) + tricksLeft(trick) - need;
}

/** The best card under a lead in the other three hands, as a holding; 1 if they have none. */
// @inline
function nextBelow(trick: usize, card: i32): u32 {
  const others = theirs(trick, suitOf(card)) | later(trick, suitOf(card));
  return u32(0x80000000) >> clz((others & (rankBit(card) - 1)) | 1);
}

/** The lead's rank, and whether the hand has a higher run and a lower one. */
// @inline
export function rankRow(trick: usize, card: i32): i32 {
  const own = holdingOf(trick, LEADER, suitOf(card));
  const place = i32(own >= rankBit(card) << 1) + 2 * i32((own & (nextBelow(trick, card) - 1)) !== 0);
  return RANK + 32 * kindOf(suitOf(card)) + 4 * min(7, 15 - (card & 15)) + place;
}

/** Who can beat the lead, and who holds the cards on either side of its run. */
// @inline
export function neighboursRow(trick: usize, card: i32): i32 {
  const suit = suitOf(card);
  const bit = rankBit(card);
  return (
    NEIGHBOURS +
    i32(holdingOf(trick, SECOND, suit) > bit) +
    2 * i32(holdingOf(trick, THIRD, suit) > bit) +
    4 * i32(holdingOf(trick, FOURTH, suit) > bit) +
    8 * ownerOf(trick, suit, bit << 1) +
    32 * ownerOf(trick, suit, nextBelow(trick, card))
  );
}

/** How the lead compares with the one that last worked with this shape, and the one that last worked at this trick. */
// @inline
export function historyRow(card: i32, withShape: i32, atTrick: i32): i32 {
  const suit = suitOf(card);
  const likeness = i32(card === withShape) + 2 * i32(suit === suitOf(withShape)) + 4 * i32(suit === suitOf(atTrick));
  return HISTORY + 8 * kindOf(suit) + likeness;
}
