import { bitOf, downTo, laneOf, lowest, NO_TRUMPS, runBottom, runTops } from './cards';
import { noteSuccess } from './history';
import { checkIn } from './host';
import { scoreLeads } from './leads';
import { probe } from './probe';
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

// The compiler copies a function for each type argument, but not for each constant. So that every turn gets code of
// its own, turns 0 to 3 are also written as the types whose alignment is 0 to 3.
type Leader = u8;
type Second = u16;
type Third = u32;
type Fourth = u64;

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
function tryCards<Turn>(trick: usize, need: i32): bool {
  const turn = i32(alignof<Turn>());
  const wanted = (turn & 1) === 0;
  const hand = handOf(trick, turn);
  const following = turn === LEADER ? u64(0) : hand & laneOf(cardAt(trick, LEADER));
  let untried = runTops(following !== 0 ? following : hand);
  if (following === 0 && (untried & (untried - 1)) !== 0) {
    if (isDefined(PROBING) && turn === LEADER) probe(trick, untried, need);
    if (turn === LEADER) scoreLeads(trick, untried, need);
    else scoreVoid(trick, turn);
  }

  let refuted: u64 = 0;
  let card = following !== 0 ? firstFollow(trick, turn, untried) : bestScored(scoresOf(trick, turn), untried);
  while (true) {
    playCard(trick, turn, card);
    if (afterCard<Turn>(trick, need) === wanted) {
      if (following === 0) noteSuccess(trick, turn, card);
      return wanted;
    }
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

// @inline
function afterCard<Turn>(trick: usize, need: i32): bool {
  if (alignof<Turn>() === LEADER) return tryCards<Second>(trick, need);
  if (alignof<Turn>() === SECOND) return tryCards<Third>(trick, need);
  if (alignof<Turn>() === THIRD) return tryCards<Fourth>(trick, need);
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
function beforeLead(trick: usize, need: i32): bool {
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
  const takes = tryCards<Leader>(trick, need);
  remember(trick, takes ? need : 0, takes ? left : need - 1);
  return takes;
}

/** Starts a search with `cardCount` cards already on the table. */
export function search(trick: usize, cardCount: i32, need: i32): bool {
  if (cardCount === 0) return beforeLead(trick, need);
  if (cardCount === 1) return tryCards<Second>(trick, need);
  if (cardCount === 2) return tryCards<Third>(trick, need);
  if (cardCount === 3) return tryCards<Fourth>(trick, need);
  return afterTrick(trick, need);
}
