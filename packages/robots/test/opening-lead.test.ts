import { cardIndex, dealCards, masksOf, parseHoldings, STRAINS, seatIndex, seededRandom, suitOf } from '@tenace/domain';
import { solveCards, trumpsIndex } from '@tenace/solver';
import { expect, test } from 'vitest';
import { estimateLeads } from '../src/estimator/estimate.ts';
import { guessGivenAway } from '../src/expert/frozen-suits.ts';
import { expertCard } from '../src/index.ts';
import { ask, position } from './positions.ts';

const suitLed = (calls, hand) => suitOf(expertCard(ask(position(calls, hand), { samples: 8 })));

test.each([
  ['a double of Stayman', '1NT P 2C X 2D P 3NT P P P', '1NT P 2C P 2D P 3NT P P P', 'Q9742.J83.954.72', 'C'],
  ['a double of a transfer', '1NT P 2D X 2H P 3NT P P P', '1NT P 2D P 2H P 3NT P P P', 'Q9742.J83.72.954', 'D'],
  ['a double of 3NT', '1C P 1H P 1NT P 3NT X P P P', '1C P 1H P 1NT P 3NT P P P', 'Q9742.83.J954.72', 'H'],
  ['a double of a slam', '1S P 2D P 3S P 6S X P P P', '1S P 2D P 3S P 6S P P P', '72.QJT4.86532.72', 'D'],
])('%s changes the lead', (_, doubled, quiet, hand, suit) => {
  expect(suitLed(doubled, hand)).toBe(suit);
  expect(suitLed(quiet, hand)).not.toBe(suit);
});

test('a suit that dummy has shown without naming it is avoided', () => {
  const hand = 'Q872.Q872.J83.54';
  expect(suitLed('1NT P 2H P 2S P 3NT P P P', hand)).toBe('H');
  expect(suitLed('1NT P 2D P 2H P 3NT P P P', hand)).toBe('S');
});

test.each([
  ['a two-way finesse', ['Q74', 'AJ5', '9862', 'KT3'], 'S4', true],
  ['a king-jack guess', ['A74', 'KJ5', 'Q9862', 'T3'], 'SA', true],
  ['a one-way finesse', ['Q74', 'AKJ', '9862', 'T53'], 'S4', false],
])('a lead that settles %s is charged only if declarer had a guess', (_, spades, card, isCharged) => {
  const [W, N, E, S] = spades.map((ranks) => parseHoldings(`${ranks}...`));
  const layout = { holdings: masksOf({ N, E, S, W }), trumps: 1, leader: 3, trick: [] };
  expect(guessGivenAway(layout, cardIndex(card)) > 0).toBe(isCharged);
});

test.each([
  ['1NT P 3NT P P P', 'A7.KJ742.Q83.J54', 'H4'],
  ['1NT P 3NT P P P', 'KQJ.84.Q8752.J63', 'SK'],
  ['1S P 3S P 4S P P P', '742.5.Q9632.J854', 'H5'],
  ['1S P 2C P 3S P 6S P P P', '74.A952.Q963.854', 'HA'],
])('against %s, %s leads the %s', (calls, hand, card) => {
  expect(expertCard(ask(position(calls, hand), { samples: 1 }))).toBe(card);
});

test("the network's choice of lead gives fewer tricks than an average card, on deals that it never saw", () => {
  const random = seededRandom(16);
  let saved = 0;
  for (let count = 0; count < 60; count++) {
    const deal = dealCards(random);
    const strain = STRAINS[count % STRAINS.length];
    const tricks = solveCards({ deal, strain, declarer: 'S', played: [] });
    const { given } = estimateLeads(masksOf(deal), seatIndex('S'), trumpsIndex(strain), deal.W.map(cardIndex));
    const chosen = deal.W[given.indexOf(Math.min(...given))];
    saved += deal.W.reduce((sum, card) => sum + tricks[card] - tricks[chosen], 0) / deal.W.length;
  }
  expect(saved / 60).toBeGreaterThan(0.15);
});
