import { lowest, rankBit, runTops, suitOf } from './cards';
import { workedWithShape } from './history';
import {
  cardAt,
  FOURTH,
  holderAfter,
  holdingOf,
  LEADER,
  lengthOf,
  SECOND,
  scoresOf,
  THIRD,
  trumps,
  trumpsOf,
} from './trick';
import * as W from './weights';
import { columnOf, count, when } from './weights';

// Move ordering for the three hands that play after the lead. A card's power is its rank bit if it follows suit, and
// that bit moved up a lane if it ruffs, so the greater power wins the trick.

const RUFF: u32 = 16;

/** The powers of all the cards with which a hand could compete for the trick. */
// @inline
function powersOf(trick: usize, turn: i32, led: i32): u32 {
  const holding = holdingOf(trick, turn, led);
  return holding !== 0 ? holding : trumpsOf(trick, turn) << RUFF;
}

/** The power of the card that holds the trick before `turn` plays. */
// @inline
function powerToBeat(trick: usize, turn: i32, led: i32): u32 {
  const best = cardAt(trick, holderAfter(trick, turn - 1));
  return rankBit(best) << select<u32>(0, RUFF, suitOf(best) === led);
}

/** Those of `own` that beat all of `rivals`, which is not empty. */
// @inline
function beating(own: u32, rivals: u32): u32 {
  return own & ~(u32(0xffffffff) >> clz(rivals));
}

/** Those of the hand's powers that are worth spending on this trick; none if it should play low. */
// @inline
function worthPlaying(trick: usize, turn: i32, led: i32, own: u32): u32 {
  const best = powerToBeat(trick, turn, led);
  const partnerHolds = turn !== SECOND && holderAfter(trick, turn - 1) === (turn ^ 2);
  if (turn === FOURTH) return partnerHolds ? 0 : beating(own, best);

  const next = powersOf(trick, turn + 1, led);
  const partner = turn === SECOND ? powersOf(trick, FOURTH, led) : select<u32>(best, 0, partnerHolds);
  const enemy = partnerHolds ? next : next | best;
  if (partner > enemy) return 0;
  const winners = beating(own, enemy);
  if (winners !== 0) return winners;
  // The trick cannot be won, but it can be made to cost more.
  if (turn === THIRD) return partnerHolds && best > (next & -next) ? 0 : beating(own, best);
  return partner > best ? 0 : beating(own, best);
}

/** The card to try first when following suit. The others are tried from the lowest up. */
// @inline
export function firstFollow(trick: usize, turn: i32, cards: u64): i32 {
  const led = suitOf(cardAt(trick, LEADER));
  const worth = worthPlaying(trick, turn, led, u32(cards >> (led << 4)));
  return worth !== 0 ? (led << 4) + ctz(worth) : lowest(cards);
}

/** What it is worth to discard the lowest card of a holding. */
// @inline
function scoreDiscard(trick: usize, turn: i32, suit: i32, column: usize): i32 {
  const own = holdingOf(trick, turn, suit);
  const partner = holdingOf(trick, turn ^ 2, suit);
  const enemy = holdingOf(trick, turn ^ 1, suit) | holdingOf(trick, turn ^ 3, suit);
  const length = i32(popcnt(own));
  const partnerLength = i32(popcnt(partner));
  const enemyLength = max(lengthOf(trick, turn ^ 1, suit), lengthOf(trick, turn ^ 3, suit));
  const higher = i32(popcnt(enemy >> (31 - clz(own))));
  return (
    count(W.DISCARD_LENGTH, column, length) +
    count(W.DISCARD_RANK, column, ctz(own)) +
    count(W.DISCARD_PARTNER_LENGTH, column, partnerLength) +
    count(W.DISCARD_ENEMY_LENGTH, column, enemyLength) +
    when(W.DISCARD_WINNER, column, (own & -own) > enemy) +
    when(W.DISCARD_FROM_TOP, column, own > (enemy | partner)) +
    when(W.DISCARD_UNGUARD, column, (higher > 0) & (length === higher + 1) & (enemyLength >= length)) +
    when(W.DISCARD_STOPPER, column, (length === enemyLength) & (length > partnerLength)) +
    when(W.DISCARD_LONG_CARD, column, length > enemyLength) +
    when(W.DISCARD_USELESS, column, (length <= partnerLength) & (own < partner)) +
    when(W.DISCARD_DEAD_SUIT, column, enemy === 0) +
    when(W.DISCARD_TOWARDS_RUFF, column, (length < partnerLength) & (trumpsOf(trick, turn) !== 0)) +
    when(W.DISCARD_LAST_CARD, column, length === 1) +
    when(W.DISCARD_LAST_LINK, column, (length === 1) & (partner > enemy)) +
    when(W.DISCARD_WORKED, column, suit === suitOf(workedWithShape(trick, turn)))
  );
}

/** Scores the ruffs and discards of a hand that cannot follow suit. */
// @inline
export function scoreVoid(trick: usize, turn: i32): void {
  const column = columnOf(trick, turn);
  for (let suit = 0; suit < 4; suit++) {
    const tops = u32(runTops(holdingOf(trick, turn, suit)));
    if (tops === 0) continue;
    const scores = scoresOf(trick, turn) + (suit << 5);
    let score = suit === trumps ? count(W.OTHER_RUFF, column, 1) : scoreDiscard(trick, turn, suit, column);
    for (let rest = tops; rest !== 0; rest &= rest - 1) {
      store<i16>(scores + (ctz(rest) << 1), score);
      score += count(W.DISCARD_HIGHER, column, 1);
    }
    if (suit === trumps) {
      const worth = worthPlaying(trick, turn, suitOf(cardAt(trick, LEADER)), tops << RUFF) >> RUFF;
      if (worth !== 0) store<i16>(scores + (ctz(worth) << 1), count(W.WINNING_RUFF, column, 1));
    }
  }
}
