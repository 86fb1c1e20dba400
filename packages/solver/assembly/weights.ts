import { NO_TRUMPS } from './cards';
import { trumps, trumpsOf } from './trick';

// What move ordering thinks of a card. Weights change only how soon an answer is found, never the answer.
// They were fitted, by random perturbation, to the work needed on random deals.

/** A weight is a row of 16-bit numbers, and a column is one of these offsets. */
const AT_NO_TRUMPS: usize = 0;
/** A side suit, when our side has at least as many trumps as theirs. */
const WITH_TRUMPS: usize = 2;
const AGAINST_TRUMPS: usize = 4;
/** Added to either of those for a trump lead. */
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
export const CASH: usize = memory.data<i16>([61, 41, 56, 61, 20]);
/** …while an opponent keeps the next card guarded. */
export const CASH_UNDER_GUARD: usize = memory.data<i16>([-22, 23, 11, 6, 3]);
/** …with winners enough to exhaust the opponents. */
export const CASH_DROPPING: usize = memory.data<i16>([-1, 44, 10, -32, 0]);
/** …with the next card on our side too. */
export const CASH_SEQUENCE: usize = memory.data<i16>([-14, 9, 12, -49, 1]);
/** …on top of partner's singleton winner. */
export const CRASH: usize = memory.data<i16>([-35, -76, -78, -83, -74]);
/** Towards partner's winner. */
export const TO_WINNER: usize = memory.data<i16>([51, 85, 71, 57, 70]);
/** …and partner's finesse. */
export const TO_TENACE: usize = memory.data<i16>([10, 37, 17, 40, -14]);
/** …in the shorter holding. */
export const TO_SHORT_WINNER: usize = memory.data<i16>([18, 9, 13, 0, -42]);
/** Through the best card, towards partner's second best. */
export const THROUGH_TOP: usize = memory.data<i16>([30, 8, 52, -13, 72]);
/** Up to the best card, in fourth hand. */
export const INTO_TOP: usize = memory.data<i16>([5, -13, 24, -35, -42]);
/** The top of a sequence that drives out the best card. */
export const FORCE_OUT: usize = memory.data<i16>([-6, -1, -30, -21, -19]);
/** A card that second hand must cover, and partner can then beat. */
export const FINESSE: usize = memory.data<i16>([-31, -25, 13, -28, 25]);
/** Away from an honour that fourth hand sits over. */
export const AWAY_FROM_HONOUR: usize = memory.data<i16>([-17, -47, -13, -36, -72]);
/** Low from a holding that could win. */
export const AWAY_FROM_WINNER: usize = memory.data<i16>([-7, -7, -23, -4, -59]);
export const LOWEST: usize = memory.data<i16>([11, -8, -17, 17, 10]);
/** Neither the highest nor the lowest. */
export const MIDDLE: usize = memory.data<i16>([-34, 2, 4, -8, -6]);
/** For each different card that second hand can follow with. */
export const SECOND_REPLY: usize = memory.data<i16>([-2, -5, -1, 2, -4]);
export const FOURTH_REPLY: usize = memory.data<i16>([-6, -4, 5, -6, -4]);
export const SECOND_VOID: usize = memory.data<i16>([-64, -56, -47, -88, -76]);
export const FOURTH_VOID: usize = memory.data<i16>([-44, -68, -67, -77, -45]);
/** For each card in the suit. */
export const OWN_LENGTH: usize = memory.data<i16>([-3, 1, 1, 12, 6]);
export const PARTNER_LENGTH: usize = memory.data<i16>([4, -3, 1, -4, -13]);
/** For each card in the longer opposing holding. */
export const ENEMY_LENGTH: usize = memory.data<i16>([3, -5, -10, -3, 1]);
/** For each of the suit's top four that our side holds. */
export const HONOUR: usize = memory.data<i16>([14, 7, 6, 4, -6]);
/** Our side has the longest holding. */
export const LONG_CARDS: usize = memory.data<i16>([22, 29, 23, 9, -32]);
export const SINGLETON: usize = memory.data<i16>([-7, 30, 29, 25, -10]);
export const PARTNER_SINGLETON: usize = memory.data<i16>([-11, 20, 0, -13, -54]);
export const PARTNER_VOID: usize = memory.data<i16>([13, -52, -22, -44, -29]);
/** Neither opponent can follow. */
export const ENEMY_VOID: usize = memory.data<i16>([-30, 37, -25, 8, 22]);
export const GIVE_RUFF: usize = memory.data<i16>([0, 115, 78]);
/** …in the hand with fewer trumps. */
export const GIVE_SHORT_RUFF: usize = memory.data<i16>([0, 25, -64]);
/** …with a card that would have won. */
export const RUFFED_WINNER: usize = memory.data<i16>([0, 17, -1]);
export const SECOND_RUFFS: usize = memory.data<i16>([0, -57, -42]);
export const FOURTH_RUFFS: usize = memory.data<i16>([0, -70, -17]);
/** An opponent must ruff in the longer trump holding. */
export const FORCE: usize = memory.data<i16>([0, 1, -11]);
export const TOWARDS_OWN_RUFF: usize = memory.data<i16>([0, 35, 13]);
export const TOWARDS_PARTNERS_RUFF: usize = memory.data<i16>([0, -8, -10]);
/** The suit that last worked when our side had this shape. */
export const SUIT_WORKED: usize = memory.data<i16>([31, 27, 7, 13, 40]);
/** …and the very card. */
export const CARD_WORKED: usize = memory.data<i16>([80, 60, 62, 24, 3]);
/** The suit that last worked at this trick. */
export const SUIT_JUST_WORKED: usize = memory.data<i16>([10, 6, 15, 4, 22]);
/** Any lead. */
export const BASE: usize = memory.data<i16>([0, -1, 34, -3, 38]);

// Ruffs and discards.

/** For each card in the suit. */
export const DISCARD_LENGTH: usize = memory.data<i16>([10, 9, 8]);
export const DISCARD_RANK: usize = memory.data<i16>([-5, -2, -8]);
export const DISCARD_PARTNER_LENGTH: usize = memory.data<i16>([-11, -19, -6]);
export const DISCARD_ENEMY_LENGTH: usize = memory.data<i16>([0, 9, -8]);
export const DISCARD_WINNER: usize = memory.data<i16>([-9, -17, -29]);
/** From the holding with the best card. */
export const DISCARD_FROM_TOP: usize = memory.data<i16>([0, -8, 26]);
/** The last guard of an honour. */
export const DISCARD_UNGUARD: usize = memory.data<i16>([-23, -5, -9]);
/** From a holding just as long as an opponent's. */
export const DISCARD_STOPPER: usize = memory.data<i16>([-2, -26, 56]);
/** From a holding longer than the opponents'. */
export const DISCARD_LONG_CARD: usize = memory.data<i16>([11, -10, 30]);
/** From a holding that is shorter than partner's, and lower. */
export const DISCARD_USELESS: usize = memory.data<i16>([17, 27, -11]);
/** From a suit that the opponents do not hold. */
export const DISCARD_DEAD_SUIT: usize = memory.data<i16>([4, 41, 34]);
export const DISCARD_TOWARDS_RUFF: usize = memory.data<i16>([0, 47, 6]);
export const DISCARD_LAST_CARD: usize = memory.data<i16>([-33, -13, 6]);
/** The last card that leads to partner's winner. */
export const DISCARD_LAST_LINK: usize = memory.data<i16>([-10, -17, 22]);
/** For each lower card that could go instead. */
export const DISCARD_HIGHER: usize = memory.data<i16>([-57, -95, -57]);
/** The suit that last worked for this hand. */
export const DISCARD_WORKED: usize = memory.data<i16>([59, 16, 34]);
/** The cheapest ruff that wins the trick, or forces a higher one. */
export const WINNING_RUFF: usize = memory.data<i16>([0, 92, 116]);
export const OTHER_RUFF: usize = memory.data<i16>([0, -71, -63]);
