import { hashOf, LEADER, shapeOf, THIRD, tricksLeft } from './trick';

// The cards that lately settled similar positions. They are only hints, so a collision costs nothing but time.

const BITS: i32 = 14;
export const HISTORY_SIZE: i32 = (1 << BITS) + 16;
export const HISTORY: usize = memory.data(HISTORY_SIZE);
const BY_SHAPE: usize = HISTORY;
const BY_TRICK: usize = HISTORY + (1 << BITS);

export function clearHistory(): void {
  memory.fill(HISTORY, 0, HISTORY_SIZE);
}

/** A lead is filed under the shapes of the leader and partner, and a discard under the shape of the hand. */
// @inline
function placeOf(trick: usize, turn: i32): usize {
  const hand = u64(0xffff) << (turn << 4);
  const shape = shapeOf(trick) & (turn === LEADER ? hand | (hand << (THIRD << 4)) : hand);
  return BY_SHAPE + hashOf(shape, BITS);
}

// @inline
export function workedWithShape(trick: usize, turn: i32): i32 {
  return load<u8>(placeOf(trick, turn));
}

// @inline
export function leadThatJustWorked(trick: usize): i32 {
  return load<u8>(BY_TRICK + tricksLeft(trick));
}

// @inline
export function noteSuccess(trick: usize, turn: i32, card: i32): void {
  store<u8>(placeOf(trick, turn), card);
  if (turn === LEADER) store<u8>(BY_TRICK + tricksLeft(trick), card);
}
