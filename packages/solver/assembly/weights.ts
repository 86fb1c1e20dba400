import { NO_TRUMPS } from './cards';
import { trumps, trumpsOf } from './trick';

// What move ordering thinks of a ruff or a discard. Weights change only how soon an answer is found, never the answer.
// They were fitted, by random perturbation, to the work needed on random deals.

// A weight is a row of 16-bit numbers. Its columns are: no trumps; and with and against the trump majority.
const AT_NO_TRUMPS: usize = 0;
const WITH_TRUMPS: usize = 2;
const AGAINST_TRUMPS: usize = 4;

// @inline
export function columnOf(trick: usize, turn: i32): usize {
  if (trumps === NO_TRUMPS) return AT_NO_TRUMPS;
  const ours = popcnt(trumpsOf(trick, turn) | trumpsOf(trick, turn ^ 2));
  const theirs = popcnt(trumpsOf(trick, turn ^ 1) | trumpsOf(trick, turn ^ 3));
  return select(WITH_TRUMPS, AGAINST_TRUMPS, ours >= theirs);
}

// @inline
export function count(weight: usize, column: usize, times: i32): i32 {
  return load<i16>(weight + column) * times;
}

// @inline
export function when(weight: usize, column: usize, holds: i32): i32 {
  return load<i16>(weight + column) & -holds;
}

/** For each card in the suit. */
export const DISCARD_LENGTH: usize = memory.data<i16>([13, 7, 7]);
export const DISCARD_RANK: usize = memory.data<i16>([-3, -2, -4]);
export const DISCARD_PARTNER_LENGTH: usize = memory.data<i16>([-11, -18, -11]);
export const DISCARD_ENEMY_LENGTH: usize = memory.data<i16>([3, 6, -5]);
export const DISCARD_WINNER: usize = memory.data<i16>([-11, -28, -28]);
/** From the holding with the best card. */
export const DISCARD_FROM_TOP: usize = memory.data<i16>([0, -3, 18]);
/** The last guard of an honour. */
export const DISCARD_UNGUARD: usize = memory.data<i16>([-22, -16, -7]);
/** From a holding just as long as an opponent's. */
export const DISCARD_STOPPER: usize = memory.data<i16>([10, -39, 44]);
/** From a holding longer than the opponents'. */
export const DISCARD_LONG_CARD: usize = memory.data<i16>([14, -10, 53]);
/** From a holding that is shorter than partner's, and lower. */
export const DISCARD_USELESS: usize = memory.data<i16>([14, 17, -9]);
/** From a suit that the opponents do not hold. */
export const DISCARD_DEAD_SUIT: usize = memory.data<i16>([4, 43, 32]);
export const DISCARD_TOWARDS_RUFF: usize = memory.data<i16>([0, 40, 15]);
export const DISCARD_LAST_CARD: usize = memory.data<i16>([-24, 0, 7]);
/** The last card that leads to partner's winner. */
export const DISCARD_LAST_LINK: usize = memory.data<i16>([-16, -24, 8]);
/** For each lower card that could go instead. */
export const DISCARD_HIGHER: usize = memory.data<i16>([-66, -95, -59]);
/** The suit that last worked for this hand. */
export const DISCARD_WORKED: usize = memory.data<i16>([55, 26, 21]);
/** The cheapest ruff that wins the trick, or forces a higher one. */
export const WINNING_RUFF: usize = memory.data<i16>([0, 96, 116]);
export const OTHER_RUFF: usize = memory.data<i16>([0, -92, -61]);
