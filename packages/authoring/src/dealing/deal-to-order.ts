import { HAND_FACTS, holdingsContext } from '@tenace/bidding';
import {
  bySeat,
  cardsIn,
  type Deal,
  FOUR,
  type Holdings,
  holdingAt,
  InputError,
  type Random,
  seatIndex,
} from '@tenace/domain';
import { type FactValue, HandContext, type RuleCondition } from '@tenace/rules';
import { DEAL_FACTS, demandsOf, factsIn, readOrder, seatOfFact } from './order.ts';
import { SeatGroup } from './seat-group.ts';

/** Each seat, and North with each of the others: the other pairs hold what those do not. */
const GROUPS: readonly (readonly number[])[] = [[0], [1], [2], [3], [0, 1], [0, 2], [0, 3]];
/** Counted in deals and not in time, so that a seed gives the same result on any machine. */
const MOST_TRIES = 1_500_000;

/** A hand's facts are counted only once the tests of the hands before it have passed. */
function testOf(order: RuleCondition): (holdings: Holdings) => boolean {
  const demands = demandsOf(order)
    .map((demand) => ({ test: demand.compile(), seats: [...new Set(factsIn(demand).map(seatOfFact))] }))
    .sort((one, other) => one.seats.length - other.seats.length);
  const values = new Array<FactValue>(DEAL_FACTS.length).fill(0);
  const context = new HandContext(DEAL_FACTS, values);
  return (holdings) => {
    let counted = 0;
    return demands.every(({ test, seats }) => {
      for (const seat of seats) {
        if (counted & (1 << seat)) continue;
        counted |= 1 << seat;
        const held = (suit: number): number => holdingAt(holdings, seat, suit);
        const own = holdingsContext(held(0), held(1), held(2), held(3)).values;
        for (let slot = 0; slot < own.length; slot++) values[seat * HAND_FACTS.length + slot] = own[slot] as FactValue;
      }
      return test(context);
    });
  };
}

/**
 * An endless supply of deals that fit a condition, each as likely as any other. The hand or the pair of which most is
 * asked is built to fit, and the other cards are dealt. After a miss it starts afresh, since keeping any card would bias it.
 */
export function* dealsToOrder(condition: string, random: Random): Generator<Deal, never> {
  const order = readOrder(condition);
  const group = GROUPS.map((seats) => new SeatGroup(order, seats)).reduce((best, each) =>
    each.share < best.share ? each : best,
  );
  if (group.share === 0) throw new InputError('No deal can meet the condition.');
  const fits = testOf(order);
  let found = 0;
  // Each deal found earns more tries, so that a long run does not end at one unlucky stretch.
  for (let tries = 0; tries < (found + 1) * MOST_TRIES; tries++) {
    const holdings = group.draw(random);
    if (!fits(holdings)) continue;
    found++;
    yield bySeat((seat) => FOUR.flatMap((suit) => cardsIn(suit, holdingAt(holdings, seatIndex(seat), suit))));
  }
  throw new InputError(
    `The condition ${found > 0 ? 'is' : 'cannot be met, or is'} too rare to deal. Ask for a little less.`,
  );
}
