import { NO_TRUMPS, runTops, TOP } from './cards';
import { FOURTH, holdingOf, LEADER, SECOND, scoresOf, THIRD, trumps, trumpsOf } from './trick';
import * as W from './weights';

/** Picks the weight for the strain. */
// @inline
function by(noTrumps: bool, plain: i32, trumped: i32): i32 {
  return noTrumps ? plain : trumped;
}

// @inline
function withoutTop(holding: u32): u32 {
  return holding & (u32(0x7fffffff) >> clz(holding | 1));
}

// @inline
function repliesScore(nt: bool, holding: u32): i32 {
  const runs = i32(popcnt(runTops(holding)));
  return select(by(nt, W.NT_VOID_REPLY, W.SUIT_VOID_REPLY), runs * by(nt, W.NT_REPLY, W.SUIT_REPLY), holding === 0);
}

// @inline
function scoreSuit(trick: usize, suit: i32, nt: bool): void {
  const own = holdingOf(trick, LEADER, suit);
  const second = holdingOf(trick, SECOND, suit);
  const partner = holdingOf(trick, THIRD, suit);
  const fourth = holdingOf(trick, FOURTH, suit);
  const enemy = second | fourth;
  const ownLength = i32(popcnt(own));
  const partnerLength = i32(popcnt(partner));

  let base = repliesScore(nt, second) + repliesScore(nt, fourth);
  base += ownLength * by(nt, W.NT_OWN_LENGTH, W.SUIT_OWN_LENGTH);
  base += partnerLength * by(nt, W.NT_PARTNER_LENGTH, W.SUIT_PARTNER_LENGTH);

  let enemyRuffs = false;
  let partnerRuffs = false;
  if (!nt) {
    const ownTrumps = trumpsOf(trick, LEADER);
    const secondTrumps = trumpsOf(trick, SECOND);
    const partnerTrumps = trumpsOf(trick, THIRD);
    const fourthTrumps = trumpsOf(trick, FOURTH);
    if (suit === trumps) {
      base += enemy === 0 ? W.TRUMP_AGAINST_VOIDS : W.TRUMP_LEAD;
      base += (ownLength + partnerLength - i32(popcnt(enemy))) * W.TRUMP_MAJORITY;
    } else {
      const secondRuff = select<u32>(secondTrumps, 0, second === 0);
      const fourthRuff = select<u32>(fourthTrumps, 0, fourth === 0);
      partnerRuffs = partner === 0 && partnerTrumps > (secondRuff | fourthRuff);
      enemyRuffs = (secondRuff | fourthRuff) !== 0;
      if (partnerRuffs) base += W.GIVE_RUFF;
      if (secondRuff !== 0) base += W.SECOND_RUFFS;
      if (fourthRuff !== 0) base += W.FOURTH_RUFFS;
      if (ownLength === 1 && partnerLength > 1 && ownTrumps !== 0) base += W.TOWARDS_OWN_RUFF;
      if (partnerLength === 1 && ownLength > 1 && partnerTrumps !== 0) base += W.TOWARDS_PARTNERS_RUFF;
    }
  }

  // What a card that cannot win by itself is worth.
  let low = 0;
  if (!enemyRuffs && !partnerRuffs) {
    if (partner > enemy) {
      low = by(nt, W.NT_TO_WINNER, W.SUIT_TO_WINNER);
      if (second > withoutTop(partner) && withoutTop(partner) > fourth) low += by(nt, W.NT_TO_TENACE, W.SUIT_TO_TENACE);
    } else if (second > fourth) {
      if (partner > (fourth | withoutTop(second))) low = by(nt, W.NT_THROUGH_TOP, W.SUIT_THROUGH_TOP);
    } else {
      low = by(nt, W.NT_INTO_TOP, W.SUIT_INTO_TOP);
    }
  }

  const tops = u32(runTops(own));
  for (let rest = tops; rest !== 0; rest &= rest - 1) {
    const card = rest & -rest;
    const isHighest = rest === card;
    let score = base;
    if (card > enemy && !enemyRuffs) {
      score += by(nt, W.NT_CASH, W.SUIT_CASH);
      if (partnerRuffs) score += W.GIVE_RUFF_HIGH;
      if (partnerLength === 1 && partner > enemy) score += by(nt, W.NT_CRASH, W.SUIT_CRASH);
      if (enemy >= TOP >> 1 && popcnt(max(second, fourth)) > 1) {
        score += by(nt, W.NT_CASH_UNDER_SECOND, W.SUIT_CASH_UNDER_SECOND);
      }
    } else {
      score += low;
      const backed = ((own | partner) & (card >> 1)) !== 0;
      if (isHighest && backed && card > withoutTop(enemy)) score += by(nt, W.NT_FORCE_OUT, W.SUIT_FORCE_OUT);
      else if (own > (withoutTop(enemy) | partner) && fourth > (partner | second)) {
        score += by(nt, W.NT_AWAY_FROM_HONOUR, W.SUIT_AWAY_FROM_HONOUR);
      }
    }
    if (rest === tops) score += by(nt, W.NT_LOWEST, W.SUIT_LOWEST);
    else if (!isHighest) score += by(nt, W.NT_MIDDLE, W.SUIT_MIDDLE);
    store<i16>(scoresOf(trick, LEADER) + (((suit << 4) + ctz(card)) << 1), score);
  }
}

/** Scores each lead by how likely it is to settle the question soon. */
export function scoreLeads(trick: usize): void {
  for (let suit = 0; suit < 4; suit++) {
    if (holdingOf(trick, LEADER, suit) === 0) continue;
    if (trumps === NO_TRUMPS) scoreSuit(trick, suit, true);
    else scoreSuit(trick, suit, false);
  }
}
