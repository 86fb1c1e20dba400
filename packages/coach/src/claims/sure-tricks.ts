import { bitsAbove, FOUR, holdingAt, lengthOf, lowestBit } from '@tenace/domain';
import { at, changed } from './counts.ts';
import { type Ending, isDeclaring, othersCards, type Unseen } from './ending.ts';

/** The count is only a short cut, so it gives up early. */
const MOST_STEPS = 60;

/** One hand's holdings, by suit. */
type Hand = readonly number[];

/** Trumps that take tricks whoever is on lead. */
function sureTrumps(ending: Ending): number {
  const { trumps, own } = ending.terms;
  const theirs = othersCards(ending, trumps);
  const held = own.map((seat) => holdingAt(ending.seen, seat, trumps));
  return Math.max(...held.flatMap((cards) => [lengthOf(bitsAbove(cards, theirs)), lengthOf(cards) - lengthOf(theirs)]));
}

/**
 * Whether the hand on lead can cash the tricks from the top, minding its entries. The other hands are taken to keep
 * their best card in each suit for as many rounds as any of them could follow, and to ruff whenever they could.
 */
function canCash(ending: Ending, unseen: Unseen): boolean {
  const { seen, leader, terms } = ending;
  const { trumps } = terms;
  const theirs = FOUR.map((suit) => othersCards(ending, suit));
  const suits = trumps < 4 ? [trumps, ...FOUR.filter((suit) => suit !== trumps)] : FOUR;
  let steps = 0;

  /** About the most that cashing could bring. */
  function promise(hand: Hand, partner: Hand, rounds: readonly number[]): number {
    let tricks = 0;
    for (const suit of FOUR) {
      const [one, other] = [lengthOf(at(hand, suit)), lengthOf(at(partner, suit))];
      const tops = lengthOf(bitsAbove(at(hand, suit) | at(partner, suit), at(theirs, suit)));
      tricks += Math.min(Math.max(one, other), tops >= at(rounds, suit) ? 13 : tops);
      if (suit === trumps) tricks += Math.max(0, Math.min(one, other) - (tops === one + other ? 0 : at(rounds, suit)));
    }
    return tricks;
  }

  function cash(hand: Hand, partner: Hand, rounds: readonly number[], need: number): boolean {
    if (need === 0) return true;
    if (steps++ > MOST_STEPS || promise(hand, partner, rounds) < need) return false;
    const winner = (from: Hand, suit: number, over: number): number =>
      lowestBit(bitsAbove(at(from, suit), over | (at(rounds, suit) > 0 ? at(theirs, suit) : 0)));

    return suits.some((suit) => {
      const [low, partnersLow] = [lowestBit(at(hand, suit)), lowestBit(at(partner, suit))];
      if (!low) return false;
      const next = (onLead: Hand, other: Hand): boolean => cash(onLead, other, changed(rounds, suit, -1), need - 1);
      const crossWith = (inSuit: number, card: number): boolean =>
        card > 0 && next(changed(partner, inSuit, -card), changed(hand, suit, -low));
      const ruff = (): boolean => !partnersLow && crossWith(trumps, winner(partner, trumps, 0));
      if (suit !== trumps && at(rounds, trumps) > 0) return ruff();

      const top = winner(hand, suit, partnersLow);
      const stayWith = (other: Hand): boolean => top > 0 && next(changed(hand, suit, -top), other);
      const partnerPlays = (from: number): boolean =>
        at(partner, from) > 0 && stayWith(changed(partner, from, -lowestBit(at(partner, from))));
      if (!isDeclaring(terms)) return stayWith(partner);
      if (!partnersLow) return FOUR.some((from) => from !== trumps && partnerPlays(from)) || ruff();
      const cross = (): boolean => crossWith(suit, winner(partner, suit, low));
      // High cards from the short hand first.
      return lengthOf(at(hand, suit)) > lengthOf(at(partner, suit))
        ? cross() || partnerPlays(suit)
        : partnerPlays(suit) || cross();
    });
  }

  const handOf = (seat: number): Hand => (terms.own.includes(seat) ? seen.slice(4 * seat, 4 * seat + 4) : [0, 0, 0, 0]);
  const longest = (seat: number, suit: number): number =>
    terms.hidden.includes(seat) ? unseen.longest(ending, seat, suit) : lengthOf(holdingAt(seen, seat, suit));
  const others = FOUR.filter((seat) => !terms.own.includes(seat));
  const rounds = FOUR.map((suit) => Math.max(...others.map((seat) => longest(seat, suit))));
  return cash(handOf(leader), handOf(leader ^ 2), rounds, ending.need);
}

/** Between tricks, whether counting winners is enough to show that the claim is good. */
export const hasSureTricks = (ending: Ending, unseen: Unseen): boolean =>
  sureTrumps(ending) >= ending.need || (ending.terms.own.includes(ending.leader) && canCash(ending, unseen));
