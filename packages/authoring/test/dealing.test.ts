import { handContext } from '@tenace/bidding';
import { checkDeal, dealCards, highCardPoints, holdingOf, SEATS, seededRandom } from '@tenace/domain';
import { HandContext } from '@tenace/rules';
import { expect, it } from 'vitest';
import { countedPairs } from '../src/dealing/counted-pair.ts';
import { dealsToOrder } from '../src/dealing/deal-to-order.ts';
import { DEAL_FACTS, readOrder } from '../src/dealing/order.ts';
import { SeatGroup } from '../src/dealing/seat-group.ts';

const take = (count, deals) => Array.from({ length: count }, () => deals.next().value);
const contextOf = (deal) =>
  new HandContext(
    DEAL_FACTS,
    SEATS.flatMap((seat) => handContext(deal[seat]).values),
  );
const random = seededRandom(17);
const PLAIN = Array.from({ length: 12_000 }, () => contextOf(dealCards(random)));

function meanOf(contexts, { slot }) {
  const values = contexts.map(({ values }) => Number(values[slot]));
  const mean = values.reduce((sum, value) => sum + value) / values.length;
  return { mean, variance: values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / values.length ** 2 };
}

it.each([
  'south.hcp 12-17, south.balanced, north.spades >= 3',
  'north.hcp + south.hcp >= 26',
  'east.hearts + west.hearts >= 9, east.points > west.points',
  'east.aces + west.aces = 4, north.kings >= 1',
  'north.losers + south.losers <= 12, east.spades >= 2',
  'west.tricks + north.tricks = 12',
  'east.hand.quick_tricks = 3',
  'north.spades >= 3, east.hearts <= 4, south.hcp 8+, west.aces <= 1',
  'west.clubs.tops >= 2, not west.spades.ace, west.losers <= 7',
  'not north.balanced and north.clubs != 3 or south.hcp - 2 * east.hcp >= 8, north.hearts.points 11+',
])('deals "%s" as chance would, in every fact of every hand', (condition) => {
  const fits = readOrder(condition).compile();
  const built = take(1500, dealsToOrder(condition, seededRandom(1))).map(contextOf);
  const waitedFor = PLAIN.filter(fits);
  expect(built.every(fits)).toBe(true);
  expect(waitedFor.length).toBeGreaterThan(400);
  const biased = DEAL_FACTS.filter((fact) => {
    const [one, other] = [meanOf(built, fact), meanOf(waitedFor, fact)];
    return Math.abs(one.mean - other.mean) > 4.5 * Math.sqrt(one.variance + other.variance);
  });
  expect(biased.map(({ name }) => name)).toEqual([]);
});

it.each([
  ['south.hcp = 10', [2], 0.094051],
  ['north.balanced', [0], 0.476042],
  ['north.spades + south.spades = 13', [0, 2], 0.0000164],
  ['east.spades.ace', [1], 0.25],
])('counts the deals with %s exactly', (condition, seats, chance) => {
  expect(new SeatGroup(readOrder(condition), seats).share).toBeCloseTo(chance, 6);
});

it.each([
  ['north.aces + south.aces = 4', 0.055222],
  ['west.kings = 0', 0.303818],
])('counts the ways to divide the cards with %s exactly', (condition, chance) => {
  expect([...countedPairs(readOrder(condition))].map(({ share }) => share)).toEqual([expect.closeTo(chance, 5)]);
});

it('builds deals that chance would hardly ever bring', () => {
  const [slam] = take(1, dealsToOrder('north.hcp + south.hcp = 40, north.spades + south.spades >= 12', random));
  expect(highCardPoints([...checkDeal(slam).N, ...slam.S])).toBe(40);
  expect(holdingOf([...slam.N, ...slam.S], 'S').length).toBeGreaterThanOrEqual(12);
  const allHonours = 'north.aces = 3, north.aces >= 2, east.aces = 1, east.spades.ace, not west.spades.ace';
  expect(take(1, dealsToOrder(allHonours, random))[0].E).toContain('SA');
  expect(handContext(take(1, dealsToOrder('West.losers = 0', random))[0].W).get('losers')).toBe(0);
});

it.each([
  ['south.hcp >= 25, north.hcp >= 16', 'No deal can meet the condition.'],
  ['north.spades 5+, east.spades 5+, south.spades 4+', 'No deal can meet the condition.'],
  ['north.hcp <= 9, east.hcp <= 10, south.hcp <= 10, west.hcp <= 10', 'No deal can meet the condition.'],
  ['north.aces = 3, east.aces >= 2', 'No deal can meet the condition.'],
  ['north.kings + south.kings >= 5', 'No deal can meet the condition.'],
  ['north.spades.ace, west.spades.ace', 'No deal can meet the condition.'],
  ['east.balanced, east.hearts = 6', 'No deal can meet the condition.'],
  ['north.hcp 8+, south.hpc 3', 'at character 15: Unknown fact "south.hpc". Did you mean "south.hcp"?'],
  ['south.hcp 3,'.repeat(200), 'longer than 2000 characters'],
])('refuses a condition in a sentence (%#)', (condition, message) => {
  expect(() => dealsToOrder(condition, random).next()).toThrow(message);
});
