import { below, bitOf, downTo, lowest, NO_TRUMPS, suitOf } from './cards';

// A trick is the address of a record: the four hands as they stood before its lead, their shape, and the cards played
// to it. Hands are numbered by turn, from the leader, so a position needs no seats and nothing is ever taken back.

export const LEADER: i32 = 0;
export const SECOND: i32 = 1;
export const THIRD: i32 = 2;
export const FOURTH: i32 = 3;

const SHAPE: usize = 32;
const CARDS: usize = 40;
const HOLDERS: usize = 44;
const TRICKS_LEFT: usize = 48;
const SCORES: usize = 64;
const SIZE: usize = SCORES + 4 * 64 * 2;

export const FIRST_TRICK: usize = memory.data(14 * i32(SIZE), 64);

export let trumps: i32 = NO_TRUMPS;

export function setTrumps(suit: i32): void {
  trumps = suit;
}

// @inline
export function handOf(trick: usize, turn: i32): u64 {
  return load<u64>(trick + (turn << 3));
}

// @inline
export function holdingOf(trick: usize, turn: i32, suit: i32): u32 {
  return load<u16>(trick + (turn << 3) + (suit << 1));
}

// @inline
export function trumpsOf(trick: usize, turn: i32): u32 {
  return trumps === NO_TRUMPS ? 0 : holdingOf(trick, turn, trumps);
}

// @inline
export function lengthOf(trick: usize, turn: i32, suit: i32): i32 {
  return popcnt(holdingOf(trick, turn, suit));
}

/** The sixteen suit lengths, four bits each. */
// @inline
export function shapeOf(trick: usize): u64 {
  return load<u64>(trick, SHAPE);
}

// @inline
export function hashOf(shape: u64, bits: i32): usize {
  return usize((shape * ((u64(0x9e3779b9) << 32) | 0x7f4a7c15)) >> (64 - bits));
}

/** This trick included. */
// @inline
export function tricksLeft(trick: usize): i32 {
  return load<i32>(trick, TRICKS_LEFT);
}

// @inline
export function cardAt(trick: usize, turn: i32): i32 {
  return load<u8>(trick + turn, CARDS);
}

/** Who holds the trick once `turn` has played. */
// @inline
export function holderAfter(trick: usize, turn: i32): i32 {
  return load<u8>(trick + turn, HOLDERS);
}

/** Room for move ordering to keep a 16-bit score for each card. */
// @inline
export function scoresOf(trick: usize, turn: i32): usize {
  return trick + SCORES + (turn << 7);
}

// @inline
function shapeUnit(turn: i32, suit: i32): u64 {
  return u64(1) << ((turn << 4) + (suit << 2));
}

export function dealHolding(turn: i32, suit: i32, holding: u32): void {
  store<u16>(FIRST_TRICK + (turn << 3) + (suit << 1), holding);
  const unit = shapeUnit(turn, suit);
  store<u64>(FIRST_TRICK, (shapeOf(FIRST_TRICK) & ~(15 * unit)) | (popcnt(holding) * unit), SHAPE);
  store<i32>(FIRST_TRICK, i32(popcnt(handOf(FIRST_TRICK, LEADER))), TRICKS_LEFT);
}

// @inline
export function playCard(trick: usize, turn: i32, card: i32): void {
  store<u8>(trick + turn, card, CARDS);
  let holder = LEADER;
  if (turn !== LEADER) {
    holder = holderAfter(trick, turn - 1);
    const best = cardAt(trick, holder);
    const beats = select(card > best, suitOf(card) === trumps, suitOf(card) === suitOf(best));
    holder = select(turn, holder, beats);
  }
  store<u8>(trick + turn, holder, HOLDERS);
}

// @inline
export function cardsOf(trick: usize): u64 {
  return bitOf(cardAt(trick, 0)) | bitOf(cardAt(trick, 1)) | bitOf(cardAt(trick, 2)) | bitOf(cardAt(trick, 3));
}

/** A trick's winner owes something to its rank only if it beat a card of its own suit. */
// @inline
export function rankWinner(played: u64, winner: i32): u64 {
  return select<u64>(downTo(winner), 0, (played & below(winner)) !== 0);
}

// @inline
function pairOf(trick: usize, turn: i32): v128 {
  return i64x2(handOf(trick, turn & 3), handOf(trick, (turn + 1) & 3));
}

/** Sets up the trick after a finished one: its winner leads, and lower cards move up into the gaps. */
// @inline
export function nextTrick(trick: usize, played: u64, winner: i32): usize {
  let front = v128.andnot(pairOf(trick, winner), i64x2.splat(played));
  let back = v128.andnot(pairOf(trick, winner + 2), i64x2.splat(played));
  let shape = shapeOf(trick);
  let gaps = played;
  for (let turn = 0; turn < 4; turn++) {
    const movers = i64x2.splat(below(lowest(gaps)));
    front = i64x2.add(front, v128.and(front, movers));
    back = i64x2.add(back, v128.and(back, movers));
    gaps &= gaps - 1;
    shape -= shapeUnit(turn, suitOf(cardAt(trick, turn)));
  }
  const next = trick + SIZE;
  v128.store(next, front);
  v128.store(next, back, 16);
  store<u64>(next, rotr<u64>(shape, winner << 4), SHAPE);
  store<i32>(next, tricksLeft(trick) - 1, TRICKS_LEFT);
  return next;
}
