import { lowest, rankBit, runTops, suitOf } from './cards';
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

// Move ordering for the three hands that play after the lead. A card's power is its rank bit if it follows suit, and
// that bit moved up a lane if it ruffs, so the greater power wins the trick.

const RUFF: u32 = 16;
const WINNING_RUFF: i32 = 1000;
const WASTED_RUFF: i32 = -50;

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
  if (turn === THIRD) return partnerHolds && best > (next & -next) ? 0 : beating(own, best | (next & -next));
  return partner > best ? 0 : beating(own, best);
}

/** The card to try first when following suit. The others are tried from the lowest up. */
// @inline
export function firstFollow(trick: usize, turn: i32, cards: u64): i32 {
  const led = suitOf(cardAt(trick, LEADER));
  const worth = worthPlaying(trick, turn, led, u32(cards >> (led << 4)));
  return worth !== 0 ? (led << 4) + ctz(worth) : lowest(cards);
}

// @inline
function scoreDiscard(trick: usize, turn: i32, suit: i32, own: u32): i32 {
  const length = i32(popcnt(own));
  const partner = holdingOf(trick, turn ^ 2, suit);
  const enemy = holdingOf(trick, turn ^ 1, suit) | holdingOf(trick, turn ^ 3, suit);
  const enemyLength = max(lengthOf(trick, turn ^ 1, suit), lengthOf(trick, turn ^ 3, suit));
  const higher = i32(popcnt(enemy >> (31 - clz(own))));
  let score = length * W.DISCARD_LENGTH + i32(ctz(own)) * W.DISCARD_RANK;
  if ((own & -own) > enemy) score += W.DISCARD_WINNER;
  if (higher > 0 && length === higher + 1 && enemyLength >= length) score += W.DISCARD_UNGUARD;
  if (length === enemyLength && length > i32(popcnt(partner))) score += W.DISCARD_STOPPER;
  if (length > enemyLength) score += W.DISCARD_LONG_CARD;
  if (length < i32(popcnt(partner)) && trumpsOf(trick, turn) !== 0) score += W.DISCARD_TOWARDS_RUFF;
  if (length === 1 && partner > enemy) score += W.DISCARD_LAST_LINK;
  return score;
}

/** Scores the ruffs and discards of a hand that cannot follow suit. */
// @inline
export function scoreVoid(trick: usize, turn: i32): void {
  const led = suitOf(cardAt(trick, LEADER));
  for (let suit = 0; suit < 4; suit++) {
    const own = holdingOf(trick, turn, suit);
    if (own === 0) continue;
    const scores = scoresOf(trick, turn) + (suit << 5);
    const tops = u32(runTops(own));
    let score = suit === trumps ? WASTED_RUFF : scoreDiscard(trick, turn, suit, own);
    for (let rest = tops; rest !== 0; rest &= rest - 1) {
      store<i16>(scores + (ctz(rest) << 1), score);
      score += W.DISCARD_HIGH;
    }
    if (suit === trumps) {
      const worth = worthPlaying(trick, turn, led, tops << RUFF) >> RUFF;
      if (worth !== 0) store<i16>(scores + (ctz(worth) << 1), WINNING_RUFF);
    }
  }
}
