import { holdingFor } from '@tenace/bidding';
import { FOUR } from '@tenace/domain';
import { IsCondition, RangeCondition, type RuleCondition } from '@tenace/rules';
import { PACK_POINTS } from './bounds.ts';
import { demandsOf, factsIn, handFactOf, seatOfFact } from './order.ts';
import type { SeatGroup } from './seat-group.ts';

// Whether the pack has enough for all the hands together. An order that fails here is refused without a search.

/** Whether the pack has enough of each suit, and of points, for these hands; and they have room for it, if all are named. */
export function addsUp(hands: readonly SeatGroup[]): boolean {
  const spans = hands.map((hand) => hand.spans);
  return [13, 13, 13, 13, PACK_POINTS].every((total, index) => {
    const sum = (end: 'least' | 'most'): number => spans.reduce((held, own) => held + (own[index]?.[end] ?? 0), 0);
    return sum('least') <= total && (hands.length < 4 || sum('most') >= total);
  });
}

/** The facts of which the four hands always have the same total. */
const SHARED_OUT = /^(aces|kings)$|\.(ace|king|queen|hcp|tops|honours|key_cards|wasted)$/;

function leastAsked(demand: RuleCondition): number {
  if (demand instanceof IsCondition) return 1;
  const isPlain = demand instanceof RangeCondition && demand.terms.length === 1 && demand.terms[0]?.times === 1;
  return isPlain ? demand.min : 0;
}

/** Whether the honours asked of each hand can all be found, as five aces cannot. */
export function hasHonoursFor(order: RuleCondition): boolean {
  const wholePack = FOUR.map(() => holdingFor(0x1fff));
  const asked = new Map<string, number[]>();
  return demandsOf(order).every((demand) => {
    const [fact] = factsIn(demand);
    if (!fact) return true;
    const { name, of } = handFactOf(fact);
    if (!of || !SHARED_OUT.test(name)) return true;
    const bySeat = asked.get(name) ?? [0, 0, 0, 0];
    bySeat[seatOfFact(fact)] = Math.max(bySeat[seatOfFact(fact)] as number, leastAsked(demand));
    asked.set(name, bySeat);
    return bySeat.reduce((sum, least) => sum + least) <= Number(of(wholePack));
  });
}
