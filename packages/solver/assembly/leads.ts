import { lowest, suitOf } from './cards';
import { leadThatJustWorked, workedWithShape } from './history';
import * as Row from './lead-rows';
import { LEADER, scoresOf } from './trick';

// Move ordering for the lead: a network with one layer of sixteen units, in 16-bit whole numbers. A row of weights is
// two vectors. `npm run train:solver` fits them.

export const LEAD_UNITS: i32 = 16;
export const LEAD_ROWS: i32 = Row.SCORE_ROW + 1;
const ROW_SIZE: i32 = 2 * LEAD_UNITS;
const HALF: i32 = ROW_SIZE / 2;

/** The host fills these in. */
export const LEAD_WEIGHTS: usize = memory.data(LEAD_ROWS * ROW_SIZE, 64);
/** For each suit, the sum of the rows that count for its leads alone. */
const BY_SUIT: usize = memory.data(4 * ROW_SIZE, 64);

// @inline
function weightsOf(row: i32, offset: i32): v128 {
  return v128.load(LEAD_WEIGHTS + row * ROW_SIZE + offset);
}

// @inline
function sumOfTwo(one: i32, other: i32, offset: i32): v128 {
  return i16x8.add(weightsOf(one, offset), weightsOf(other, offset));
}

// @inline
function sumOfFour(first: i32, second: i32, third: i32, fourth: i32, offset: i32): v128 {
  return i16x8.add(sumOfTwo(first, second, offset), sumOfTwo(third, fourth, offset));
}

/** What eight of the units add to a lead's score, in four parts. */
// @inline
function scoreOfHalf(shared: v128, suit: i32, rank: i32, neighbours: i32, history: i32, offset: i32): v128 {
  const ofSuit = i16x8.add(shared, v128.load(BY_SUIT + suit * ROW_SIZE + offset));
  const units = i16x8.add(ofSuit, i16x8.add(sumOfTwo(rank, neighbours, offset), weightsOf(history, offset)));
  return i32x4.dot_i16x8_s(i16x8.max_s(units, i16x8.splat(0)), weightsOf(Row.SCORE_ROW, offset));
}

/** Scores each of `cards` by how likely it is to take `need` tricks, and to prove that soon. */
export function scoreLeads(trick: usize, cards: u64, need: i32): void {
  let front = sumOfTwo(Row.needRow(need), Row.spareRow(trick, need), 0);
  let back = sumOfTwo(Row.needRow(need), Row.spareRow(trick, need), HALF);
  for (let suit = 0; suit < 4; suit++) {
    const top = Row.topThreeRow(trick, suit);
    const next = Row.nextTwoRow(trick, suit);
    const ours = Row.ourLengthsRow(trick, suit);
    const theirs = Row.theirLengthsRow(trick, suit);
    v128.store(BY_SUIT + suit * ROW_SIZE, sumOfFour(top, next, ours, theirs, 0));
    v128.store(BY_SUIT + suit * ROW_SIZE + HALF, sumOfFour(top, next, ours, theirs, HALF));
    front = i16x8.add(front, sumOfFour(top, next, ours, theirs, ROW_SIZE));
    back = i16x8.add(back, sumOfFour(top, next, ours, theirs, ROW_SIZE + HALF));
  }

  const withShape = workedWithShape(trick, LEADER);
  const atTrick = leadThatJustWorked(trick);
  for (let rest = cards; rest !== 0; rest &= rest - 1) {
    const card = lowest(rest);
    const rank = Row.rankRow(trick, card);
    const neighbours = Row.neighboursRow(trick, card);
    const history = Row.historyRow(card, withShape, atTrick);
    const parts = i32x4.add(
      scoreOfHalf(front, suitOf(card), rank, neighbours, history, 0),
      scoreOfHalf(back, suitOf(card), rank, neighbours, history, HALF),
    );
    const halves = i32x4.add(parts, i32x4.shuffle(parts, parts, 2, 3, 0, 1));
    const score = i32x4.extract_lane(halves, 0) + i32x4.extract_lane(halves, 1);
    store<i16>(scoresOf(trick, LEADER) + (card << 1), score >> 4);
  }
}
