import { holdingFor, shapeIndex } from '@tenace/bidding';
import type { Holdings } from '@tenace/domain';
import { AndCondition, type FactValue, HandContext, type RuleCondition } from '@tenace/rules';
import { DEAL_FACTS, demandsOf, factsIn, handFactOf, seatOfFact } from './order.ts';

export type HandTest = (holdings: Holdings) => boolean;

export const seatsIn = (condition: RuleCondition): number[] => [...new Set(factsIn(condition).map(seatOfFact))];

/**
 * A test for each of the four `seats`, to be run in that order as their hands are dealt. Each counts only the facts
 * that the order names, and tries the demands that need no later hand.
 */
export function handTests(order: RuleCondition, seats: readonly number[]): HandTest[] {
  const values = new Array<FactValue>(DEAL_FACTS.length).fill(0);
  const context = new HandContext(DEAL_FACTS, values);
  const lastOf = (demand: RuleCondition): number => Math.max(0, ...seatsIn(demand).map((seat) => seats.indexOf(seat)));
  return seats.map((seat, place) => {
    const facts = [...new Set(factsIn(order))]
      .filter((fact) => seatOfFact(fact) === seat)
      .map((fact) => {
        const { of, least, perHcp, type } = handFactOf(fact);
        return { slot: fact.slot, of, least, perHcp, isYesOrNo: type === 'boolean' };
      });
    const test = new AndCondition(demandsOf(order).filter((demand) => lastOf(demand) === place)).compile();
    return (holdings) => {
      const spades = holdingFor(holdings[4 * seat] as number);
      const hearts = holdingFor(holdings[4 * seat + 1] as number);
      const diamonds = holdingFor(holdings[4 * seat + 2] as number);
      const clubs = holdingFor(holdings[4 * seat + 3] as number);
      const suits = [spades, hearts, diamonds, clubs];
      const shape = shapeIndex(spades.length, hearts.length, diamonds.length);
      const hcp = spades.hcp + hearts.hcp + diamonds.hcp + clubs.hcp;
      for (const { slot, of, least, perHcp, isYesOrNo } of facts) {
        if (of) values[slot] = of(suits);
        else values[slot] = isYesOrNo ? least[shape] === 1 : perHcp * hcp + (least[shape] as number);
      }
      return test(context);
    };
  });
}
