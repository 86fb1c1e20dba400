import { bitOf, downTo, laneOf, lowest, NO_TRUMPS, runBottom, runTops } from './cards';
import { checkIn } from './host';
import { scoreLeads } from './leads';
import { relied, reliedBefore, relyOn } from './proof';
import { cashes, hasSureTrumps } from './quick-tricks';
import { firstFollow, scoreVoid } from './replies';
import { lookUp, remember, UNKNOWN } from './table';
import {
  cardAt,
  cardsOf,
  FOURTH,
  handOf,
  holderAfter,
  LEADER,
  nextTrick,
  playCard,
  rankWinner,
  SECOND,
  scoresOf,
  THIRD,
  tricksLeft,
  trumps,
} from './trick';

// Every function here answers one question: can the side that leads to this trick take `need` of the tricks left?

const CHECK_IN_MASK: u64 = 1023;

/** The tricks begun so far. */
export let nodes: u64 = 0;

// @inline
function bestScored(scores: usize, cards: u64): i32 {
  let best = i32.MIN_VALUE;
  for (let rest = cards; rest !== 0; rest &= rest - 1) {
    const card = lowest(rest);
    best = max(best, (i32(load<i16>(scores + (card << 1))) << 6) | card);
  }
  return best & 63;
}

/** Tries the cards of the hand on turn until one gets its side what it wants. */
// @inline
function tryCards(trick: usize, turn: i32, need: i32): bool {
  const wanted = (turn & 1) === 0;
  const hand = handOf(trick, turn);
  const following = turn === LEADER ? u64(0) : hand & laneOf(cardAt(trick, LEADER));
  let untried = runTops(following !== 0 ? following : hand);
  if (turn === LEADER) scoreLeads(trick);
  else if (following === 0) scoreVoid(trick, turn);

  let refuted: u64 = 0;
  let card = following !== 0 ? firstFollow(trick, turn, untried) : bestScored(scoresOf(trick, turn), untried);
  while (true) {
    playCard(trick, turn, card);
    if (afterCard(trick, turn, need) === wanted) return wanted;
    refuted |= relied;
    untried ^= bitOf(card);
    // A card whose rank mattered stood for its equals, so theirs matter too. If it did not, no small card will do.
    if ((relied & bitOf(card)) !== 0) refuted |= downTo(runBottom(hand, card));
    else untried &= relied | ~laneOf(card);
    if (untried === 0) break;
    card = following !== 0 ? lowest(untried) : bestScored(scoresOf(trick, turn), untried);
  }
  relyOn(refuted);
  return !wanted;
}

// Each turn has a function of its own, so that the compiler can specialise it.

function trySecond(trick: usize, need: i32): bool {
  return tryCards(trick, SECOND, need);
}

function tryThird(trick: usize, need: i32): bool {
  return tryCards(trick, THIRD, need);
}

function tryFourth(trick: usize, need: i32): bool {
  return tryCards(trick, FOURTH, need);
}

// @inline
export function afterCard(trick: usize, turn: i32, need: i32): bool {
  if (turn === LEADER) return trySecond(trick, need);
  if (turn === SECOND) return tryThird(trick, need);
  if (turn === THIRD) return tryFourth(trick, need);
  return afterTrick(trick, need);
}

function afterTrick(trick: usize, need: i32): bool {
  const winner = holderAfter(trick, FOURTH);
  const played = cardsOf(trick);
  const left = tricksLeft(trick) - 1;
  const keepsLead = (winner & 1) === 0;
  const winnersNeed = keepsLead ? need - 1 : left - need + 1;
  let takes = winnersNeed <= 0;
  let cards = rankWinner(played, cardAt(trick, winner));
  if (!takes && winnersNeed <= left) {
    takes = beforeLead(nextTrick(trick, played, winner), winnersNeed);
    cards |= reliedBefore(played);
  }
  relyOn(cards);
  return takes === keepsLead;
}

/** `need` is at least one, and at most the tricks left. */
export function beforeLead(trick: usize, need: i32): bool {
  if ((++nodes & CHECK_IN_MASK) === 0) checkIn();
  const left = tricksLeft(trick);
  if (trumps !== NO_TRUMPS) {
    const toBeat = left - need + 1;
    if (hasSureTrumps(trick, SECOND, toBeat) || hasSureTrumps(trick, FOURTH, toBeat)) return false;
    if (hasSureTrumps(trick, LEADER, need) || hasSureTrumps(trick, THIRD, need)) return true;
  }
  if (cashes(trick, need)) return true;

  const known = lookUp(trick, need);
  if (known !== UNKNOWN) return known === 1;
  const takes = tryCards(trick, LEADER, need);
  remember(trick, takes ? need : 0, takes ? left : need - 1);
  return takes;
}
