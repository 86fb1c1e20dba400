import { NO_TRUMPS, runTops, suitOf, topRun } from './cards';
import { leadThatJustWorked, workedWithShape } from './history';
import { FOURTH, holdingOf, LEADER, SECOND, scoresOf, THIRD, trumps, trumpsOf } from './trick';
import * as W from './weights';
import { columnOf, count, when } from './weights';

// Move ordering for the lead. Conditions are joined with `&`, not `&&`: a branch here would often be mispredicted.

// @inline
function withoutTop(holding: u32): u32 {
  return holding & (u32(0x7fffffff) >> clz(holding | 1));
}

/** The trumps with which a hand could ruff the suit. */
// @inline
function ruffsOf(trick: usize, turn: i32, suit: i32): u32 {
  return select<u32>(trumpsOf(trick, turn), 0, holdingOf(trick, turn, suit) === 0);
}

/** What the lie of a suit is worth, whichever card is led. */
// @inline
function scoreLie(own: u32, second: u32, partner: u32, fourth: u32, column: usize): i32 {
  const ownLength = i32(popcnt(own));
  const partnerLength = i32(popcnt(partner));
  const enemyLength = i32(max(popcnt(second), popcnt(fourth)));
  return (
    count(W.BASE, column, 1) +
    count(W.SECOND_REPLY, column, popcnt(second & ~(second >> 1))) +
    count(W.FOURTH_REPLY, column, popcnt(fourth & ~(fourth >> 1))) +
    count(W.OWN_LENGTH, column, ownLength) +
    count(W.PARTNER_LENGTH, column, partnerLength) +
    count(W.ENEMY_LENGTH, column, enemyLength) +
    count(W.HONOUR, column, popcnt((own | partner) >> 12)) +
    when(W.SECOND_VOID, column, second === 0) +
    when(W.FOURTH_VOID, column, fourth === 0) +
    when(W.ENEMY_VOID, column, enemyLength === 0) +
    when(W.PARTNER_VOID, column, partner === 0) +
    when(W.LONG_CARDS, column, max(ownLength, partnerLength) > enemyLength) +
    when(W.SINGLETON, column, ownLength === 1) +
    when(W.PARTNER_SINGLETON, column, partnerLength === 1)
  );
}

/** What the ruffs in a side suit are worth, now and on its next round. */
// @inline
function scoreRuffs(trick: usize, suit: i32, column: usize, partnerRuffs: bool): i32 {
  const ownLength = popcnt(holdingOf(trick, LEADER, suit));
  const partnerLength = popcnt(holdingOf(trick, THIRD, suit));
  const ownTrumps = popcnt(trumpsOf(trick, LEADER));
  const partnerTrumps = popcnt(trumpsOf(trick, THIRD));
  const second = popcnt(ruffsOf(trick, SECOND, suit));
  const fourth = popcnt(ruffsOf(trick, FOURTH, suit));
  const forced = second + fourth;
  return (
    when(W.GIVE_RUFF, column, partnerRuffs) +
    when(W.GIVE_SHORT_RUFF, column, partnerRuffs & (partnerTrumps <= ownTrumps)) +
    when(W.SECOND_RUFFS, column, second !== 0) +
    when(W.FOURTH_RUFFS, column, fourth !== 0) +
    when(W.FORCE, column, forced << 1 > popcnt(trumpsOf(trick, SECOND) | trumpsOf(trick, FOURTH))) +
    when(W.TOWARDS_OWN_RUFF, column, (ownLength < partnerLength) & (ownLength < 3) & (ownTrumps !== 0)) +
    when(W.TOWARDS_PARTNERS_RUFF, column, (partnerLength - 1 < min<u32>(2, ownLength - 1)) & (partnerTrumps !== 0))
  );
}

/** What it is worth to lead a card that the opponents can beat, when nobody ruffs. */
// @inline
function scoreLowLead(own: u32, second: u32, partner: u32, fourth: u32, column: usize): i32 {
  const enemy = second | fourth;
  const wins = partner > enemy;
  return (
    when(W.TO_WINNER, column, wins) +
    when(W.TO_TENACE, column, wins & (second > withoutTop(partner)) & (withoutTop(partner) > fourth)) +
    when(W.TO_SHORT_WINNER, column, wins & (popcnt(partner) < popcnt(own))) +
    when(W.THROUGH_TOP, column, (second > partner) & (partner > (fourth | withoutTop(second)))) +
    when(W.INTO_TOP, column, fourth > (partner | second)) +
    when(W.AWAY_FROM_WINNER, column, own > enemy)
  );
}

// @inline
function scoreCash(own: u32, second: u32, partner: u32, fourth: u32, column: usize): i32 {
  const enemy = second | fourth;
  const winners = topRun(own | partner);
  return (
    count(W.CASH, column, 1) +
    when(W.CRASH, column, (popcnt(partner) === 1) & (partner > enemy)) +
    when(W.CASH_UNDER_GUARD, column, (winners === 1) & (popcnt(max(second, fourth)) > 1)) +
    when(W.CASH_DROPPING, column, winners >= i32(max(popcnt(second), popcnt(fourth)))) +
    when(W.CASH_SEQUENCE, column, winners > 1)
  );
}

// @inline
function scoreSuit(trick: usize, suit: i32, column: usize, bonus: i32, worked: i32): void {
  const own = holdingOf(trick, LEADER, suit);
  const second = holdingOf(trick, SECOND, suit);
  const partner = holdingOf(trick, THIRD, suit);
  const fourth = holdingOf(trick, FOURTH, suit);
  const enemy = second | fourth;

  let base = bonus + scoreLie(own, second, partner, fourth, column);
  let low = scoreLowLead(own, second, partner, fourth, column);
  let cash = scoreCash(own, second, partner, fourth, column);
  if (trumps !== NO_TRUMPS && suit !== trumps) {
    const enemyRuffs = ruffsOf(trick, SECOND, suit) | ruffsOf(trick, FOURTH, suit);
    const partnerRuffs = ruffsOf(trick, THIRD, suit) > enemyRuffs;
    base += scoreRuffs(trick, suit, column, partnerRuffs);
    low = select(0, low, partnerRuffs | (enemyRuffs !== 0));
    cash = select(0, cash, enemyRuffs !== 0) + when(W.RUFFED_WINNER, column, partnerRuffs);
  }

  const tops = u32(runTops(own));
  const exposed = (own > (withoutTop(enemy) | partner)) & (fourth > (own | partner | second));
  for (let rest = tops; rest !== 0; rest &= rest - 1) {
    const bit = rest & -rest;
    const card = (suit << 4) + ctz(bit);
    const forcesOut = (((own | partner) & (bit >> 1)) !== 0) & (bit > withoutTop(enemy));
    const beaten =
      low +
      when(W.FORCE_OUT, column, forcesOut) +
      when(W.AWAY_FROM_HONOUR, column, exposed & !forcesOut) +
      when(W.FINESSE, column, (bit > fourth) & (partner > second));
    const score =
      base +
      select(cash, beaten, bit > enemy) +
      when(W.LOWEST, column, rest === tops) +
      when(W.MIDDLE, column, (rest !== tops) & (rest !== bit)) +
      when(W.CARD_WORKED, column, card === worked);
    store<i16>(scoresOf(trick, LEADER) + (card << 1), score);
  }
}

/** Scores each lead by how likely it is to settle the question soon. */
export function scoreLeads(trick: usize): void {
  const sideColumn = columnOf(trick, LEADER);
  const worked = workedWithShape(trick, LEADER);
  for (let suit = 0; suit < 4; suit++) {
    if (holdingOf(trick, LEADER, suit) === 0) continue;
    const column = sideColumn + select<usize>(W.LEADING_TRUMPS, 0, suit === trumps);
    const bonus =
      when(W.SUIT_WORKED, column, suit === suitOf(worked)) +
      when(W.SUIT_JUST_WORKED, column, suit === suitOf(leadThatJustWorked(trick)));
    scoreSuit(trick, suit, column, bonus, worked);
  }
}
