import { NO_TRUMPS } from './cards';
import { trumps, trumpsOf } from './trick';

// What move ordering thinks of a card. Weights change only how soon an answer is found, never the answer.
// They were fitted, by random perturbation, to the work needed on random deals.

// A weight is a row of 16-bit numbers. Its columns are: no trumps; a side suit with and against the trump majority;
// and, for most leads, the trump suit with and against that majority.
const AT_NO_TRUMPS: usize = 0;
const WITH_TRUMPS: usize = 2;
const AGAINST_TRUMPS: usize = 4;
/** From a side suit's column to the trump suit's. */
export const LEADING_TRUMPS: usize = 4;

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

// Leads.

/** A card that wins the trick by itself. */
export const CASH: usize = memory.data<i16>([63, 39, 53, 54, 19]);
/** …while an opponent keeps the next card guarded. */
export const CASH_UNDER_GUARD: usize = memory.data<i16>([-28, 19, 13, 7, 1]);
/** …with winners enough to exhaust the opponents. */
export const CASH_DROPPING: usize = memory.data<i16>([5, 45, 10, -26, 6]);
/** …with the next card on our side too. */
export const CASH_SEQUENCE: usize = memory.data<i16>([-11, 10, 9, -43, -1]);
/** …on top of partner's singleton winner. */
export const CRASH: usize = memory.data<i16>([-27, -71, -63, -88, -73]);
/** Towards partner's winner. */
export const TO_WINNER: usize = memory.data<i16>([54, 90, 66, 62, 70]);
/** …and partner's finesse. */
export const TO_TENACE: usize = memory.data<i16>([21, 47, 22, 42, -7]);
/** …in the shorter holding. */
export const TO_SHORT_WINNER: usize = memory.data<i16>([32, 18, 23, 1, -47]);
/** Through the best card, towards partner's second best. */
export const THROUGH_TOP: usize = memory.data<i16>([32, 10, 64, -28, 65]);
/** Up to the best card, in fourth hand. */
export const INTO_TOP: usize = memory.data<i16>([11, -13, 16, -30, -43]);
/** The top of a sequence that drives out the best card. */
export const FORCE_OUT: usize = memory.data<i16>([-5, 2, -30, -18, -33]);
/** A card that second hand must cover, and partner can then beat. */
export const FINESSE: usize = memory.data<i16>([-30, -19, 14, -20, 37]);
/** Away from an honour that fourth hand sits over. */
export const AWAY_FROM_HONOUR: usize = memory.data<i16>([-15, -50, -26, -42, -68]);
/** Low from a holding that could win. */
export const AWAY_FROM_WINNER: usize = memory.data<i16>([-10, -14, -25, -18, -64]);
export const LOWEST: usize = memory.data<i16>([12, -7, -7, 13, 15]);
/** Neither the highest nor the lowest. */
export const MIDDLE: usize = memory.data<i16>([-32, 9, 8, -16, -14]);
/** For each different card that second hand can follow with. */
export const SECOND_REPLY: usize = memory.data<i16>([-2, -2, 0, 0, -8]);
export const FOURTH_REPLY: usize = memory.data<i16>([-6, -2, 1, -7, -5]);
export const SECOND_VOID: usize = memory.data<i16>([-58, -52, -58, -94, -83]);
export const FOURTH_VOID: usize = memory.data<i16>([-55, -68, -84, -85, -43]);
/** For each card in the suit. */
export const OWN_LENGTH: usize = memory.data<i16>([-4, 1, 2, 10, 5]);
export const PARTNER_LENGTH: usize = memory.data<i16>([4, -1, 0, -5, -14]);
/** For each card in the longer opposing holding. */
export const ENEMY_LENGTH: usize = memory.data<i16>([1, -5, -12, -2, 5]);
/** For each of the suit's top four that our side holds. */
export const HONOUR: usize = memory.data<i16>([16, 11, 8, 2, -7]);
/** Our side has the longest holding. */
export const LONG_CARDS: usize = memory.data<i16>([19, 23, 24, 22, -32]);
export const SINGLETON: usize = memory.data<i16>([-10, 29, 30, 13, -9]);
export const PARTNER_SINGLETON: usize = memory.data<i16>([-4, 29, 2, -20, -43]);
export const PARTNER_VOID: usize = memory.data<i16>([14, -62, -24, -50, -24]);
/** Neither opponent can follow. */
export const ENEMY_VOID: usize = memory.data<i16>([-37, 34, -22, 17, 29]);
export const GIVE_RUFF: usize = memory.data<i16>([0, 104, 74]);
/** …in the hand with fewer trumps. */
export const GIVE_SHORT_RUFF: usize = memory.data<i16>([0, 39, -58]);
/** …with a card that would have won. */
export const RUFFED_WINNER: usize = memory.data<i16>([0, 15, 10]);
export const SECOND_RUFFS: usize = memory.data<i16>([0, -46, -36]);
export const FOURTH_RUFFS: usize = memory.data<i16>([0, -65, -11]);
/** An opponent must ruff in the longer trump holding. */
export const FORCE: usize = memory.data<i16>([0, 9, -10]);
export const TOWARDS_OWN_RUFF: usize = memory.data<i16>([0, 18, 10]);
export const TOWARDS_PARTNERS_RUFF: usize = memory.data<i16>([0, -2, -20]);
/** The suit that last worked when our side had this shape. */
export const SUIT_WORKED: usize = memory.data<i16>([19, 24, 8, 20, 35]);
/** …and the very card. */
export const CARD_WORKED: usize = memory.data<i16>([85, 62, 71, 29, 3]);
/** The suit that last worked at this trick. */
export const SUIT_JUST_WORKED: usize = memory.data<i16>([11, 9, 11, 16, 17]);
/** Any lead. */
export const BASE: usize = memory.data<i16>([0, -12, 28, 6, 47]);

// Ruffs and discards.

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
