import { downTo, inSuit, NO_TRUMPS, TOP, topCards, topRun } from './cards';
import { relied, relyOn } from './proof';
import { FOURTH, holdingOf, LEADER, lengthOf, SECOND, THIRD, tricksLeft, trumps, trumpsOf } from './trick';

// Tricks that can be counted without a search. No count may ever be too high, and each says which ranks it relied on.

/** Up to `wanted` tricks that a hand cashes from the top of a suit, given which opponents can still ruff. */
// @inline
function cashSuit(trick: usize, turn: i32, suit: i32, wanted: i32, secondRuffs: bool, fourthRuffs: bool): i32 {
  const holding = holdingOf(trick, turn, suit);
  const second = lengthOf(trick, SECOND, suit);
  const fourth = lengthOf(trick, FOURTH, suit);
  const rounds = max(max(second, fourth), lengthOf(trick, turn ^ 2, suit));
  const tops = topRun(holding);
  let tricks = min(select<i32>(popcnt(holding), tops, tops >= rounds), wanted);
  tricks = min(tricks, select(second, 13, secondRuffs));
  tricks = min(tricks, select(fourth, 13, fourthRuffs));
  relyOn(relied | topCards(min(tricks, rounds), suit));
  return tricks;
}

/** Can the side on lead cash `need` tricks? One hand draws trumps and runs its winners, then crosses to the other's. */
export function cashes(trick: usize, need: i32): bool {
  relyOn(0);
  let first = LEADER;
  let wanted = need;
  let secondRuffs = false;
  let fourthRuffs = false;
  if (trumps !== NO_TRUMPS) {
    if (trumpsOf(trick, THIRD) >= TOP && trumpsOf(trick, LEADER) !== 0) first = THIRD;
    const second = lengthOf(trick, SECOND, trumps);
    const fourth = lengthOf(trick, FOURTH, trumps);
    const longest = max(lengthOf(trick, LEADER, trumps), lengthOf(trick, THIRD, trumps));
    const drawn = min(min(topRun(trumpsOf(trick, first)), max(second, fourth)), need);
    relyOn(topCards(drawn, trumps));
    secondRuffs = second > drawn;
    fourthRuffs = fourth > drawn;
    wanted -= secondRuffs || fourthRuffs ? drawn : longest;
    if (wanted <= 0) return true;
    // A hand with nothing but trumps left would have to ruff its partner's winner.
    if ((secondRuffs || fourthRuffs) && wanted > tricksLeft(trick) - longest) return false;
  }

  let entries = 0;
  for (let suit = 0; suit < 4; suit++) {
    if (suit === trumps) continue;
    if (holdingOf(trick, first, suit) >= TOP) {
      wanted -= cashSuit(trick, first, suit, wanted, secondRuffs, fourthRuffs);
      if (wanted === 0) return true;
    } else if (holdingOf(trick, first ^ 2, suit) >= TOP) {
      entries |= 1 << suit;
    }
  }

  let crossed = false;
  for (let suits = entries; suits !== 0; suits &= suits - 1) {
    const suit = ctz(suits);
    // Even when nothing more is wanted, the entry's rank matters.
    const entry = holdingOf(trick, first, suit) !== 0 && !crossed;
    const tricks = cashSuit(trick, first ^ 2, suit, max(wanted, i32(entry)), secondRuffs, fourthRuffs);
    crossed = crossed || (entry && tricks > 0);
    wanted = max(0, wanted - tricks);
  }
  return crossed && wanted === 0;
}

/** Must this hand's trumps win `need` tricks, however the play goes? Each higher enemy trump can beat only one. */
// @inline
export function hasSureTrumps(trick: usize, turn: i32, need: i32): bool {
  let own = trumpsOf(trick, turn);
  const length = i32(popcnt(own));
  if (length < need) return false;
  const enemy = trumpsOf(trick, turn ^ 1) | trumpsOf(trick, turn ^ 3);
  if (length - i32(popcnt(enemy)) >= need) {
    relyOn(0);
    return true;
  }
  for (let count = 1; own !== 0; count++) {
    const rank = 31 - i32(clz(own));
    if (count - i32(popcnt(enemy >> rank)) >= need) {
      relyOn(inSuit(u32(downTo(rank)), trumps));
      return true;
    }
    own ^= 1 << rank;
  }
  return false;
}
