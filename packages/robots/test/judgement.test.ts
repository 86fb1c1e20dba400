import { turnOf } from '@tenace/bidding';
import { callerAt, lengthOf, parseHand, pointsAt, STRAINS, seededRandom } from '@tenace/domain';
import { trumpsIndex } from '@tenace/solver';
import { describe, expect, test } from 'vitest';
import { solvedDeals } from '../../../measure/estimator/deals.ts';
import { estimateTricks } from '../src/estimator/estimate.ts';
import { expectedTricks } from '../src/estimator/network.ts';
import { JUDGING_LEVELS, judgeCall, Simulation, systemsOf } from '../src/index.ts';
import { AuctionLayouts } from '../src/judgement/auction-layouts.ts';

function requestOf(hand, calls, more = {}) {
  const auction = calls.replaceAll('P', 'Pass').split(' ');
  const seat = callerAt('N', auction.length);
  return {
    seat,
    hand: parseHand(hand),
    dealer: 'N',
    vul: 'None',
    auction,
    scoring: 'imps',
    seed: 1,
    samples: 96,
    ...more,
  };
}

const judged = (...args) => judgeCall(requestOf(...args), JUDGING_LEVELS.expert);

test('the estimator is within 0.6 of a trick in suits and 0.88 in notrump, on deals that it never saw', () => {
  const misses = { suits: [], notrump: [] };
  for (const { holdings, tricks } of solvedDeals(6000).filter((_, number) => number % 12 === 0))
    for (const [at, taken] of tricks.entries()) {
      const curve = estimateTricks(holdings, Math.floor(at / 5), trumpsIndex(STRAINS[at % 5]));
      misses[at % 5 === 4 ? 'notrump' : 'suits'].push(expectedTricks(curve) - taken);
    }
  const rms = (values) => Math.hypot(...values) / Math.sqrt(values.length);
  expect(rms(misses.suits)).toBeLessThan(0.6);
  expect(rms(misses.notrump)).toBeLessThan(0.88);
});

describe('layouts', () => {
  function layoutsFor(hand, calls) {
    const request = requestOf(hand, calls);
    const layouts = new AuctionLayouts(turnOf(systemsOf(request), request), request.hand, seededRandom(1));
    return Array.from({ length: 300 }, () => layouts.next());
  }
  const shareOf = (layouts, holds) => layouts.filter(holds).length / layouts.length;

  test('are whole deals that mostly fit the book, and allow for a partner who is just outside it', () => {
    const layouts = layoutsFor('K74.82.Q9653.J84', '1NT 2S');
    for (const { holdings } of layouts) {
      const suits = [0, 1, 2, 3].map((suit) => [0, 4, 8, 12].reduce((sum, at) => sum + holdings[at + suit], 0));
      expect(suits).toEqual([0x1fff, 0x1fff, 0x1fff, 0x1fff]);
      expect(holdings.slice(8, 12).reduce((sum, mask) => sum + lengthOf(mask), 0)).toBe(13);
    }
    const inRange = shareOf(layouts, ({ holdings }) => pointsAt(holdings, 2) >= 15 && pointsAt(holdings, 2) <= 17);
    expect(inRange).toBeGreaterThan(0.75);
    expect(inRange).toBeLessThan(0.98);
    expect(shareOf(layouts, ({ holdings }) => lengthOf(holdings[12]) >= 5)).toBeGreaterThan(0.8);
  });

  test('believe an answer to Blackwood', () => {
    const layouts = layoutsFor('AKQ852.K4.KQJ3.7', '1S P 3S P 4NT P 5H P');
    expect(shareOf(layouts, ({ hands }) => hands[2].get('aces') === 2)).toBeGreaterThan(0.9);
  });
});

describe('a judged call', () => {
  test('bids a game on shape that the points do not show', () => {
    const { book, chosen } = judged('AQT72.KT82.A972.', '1C P 1D 1S 2C 3S 4C');
    expect([book.call, chosen.call]).toEqual(['Pass', '4S']);
  });

  test('keeps to the book when that is plainly right', () => {
    expect(judged('AKQJ85.K4.AQ8.72', '1S P 2S P').chosen.call).toBe('4S');
    expect(judged('KJ852.K4.QJ8.Q72', '1S P 2S P').chosen.call).toBe('Pass');
  });

  test('is the same each time, however the cards are ordered', () => {
    const request = requestOf('AQJ85.K4.KJ83.72', '1S P 3S P');
    const gain = (each) => judgeCall(each, JUDGING_LEVELS.expert).simulation.gain('4S', 'Pass');
    expect(gain({ ...request, hand: request.hand.toReversed() })).toEqual(gain(request));
    expect(gain({ ...request, seed: 2 })).not.toEqual(gain(request));
  });

  test('is the book’s when there is no time left', () => {
    const { chosen, simulation } = judged('AQT72.KT82.A972.', '1C P 1D 1S 2C 3S 4C', {
      samples: undefined,
      thinkMs: 0,
    });
    expect([chosen.call, simulation]).toEqual(['Pass', null]);
  });
});

describe('the scoring counts:', () => {
  function gain(hand, calls, [call, over], more) {
    const simulation = new Simulation(requestOf(hand, calls, more));
    simulation.tryUpTo(200, [call, over]);
    return simulation.gain(call, over).mean;
  }
  const thinGame = (more) => gain('AQJ85.K4.AJ83.72', '1S P 2S P', ['4S', 'Pass'], more);

  test('a thin game is worth more vulnerable at IMPs than at matchpoints', () => {
    expect(thinGame({ vul: 'NS' })).toBeGreaterThan(thinGame({ vul: 'NS', scoring: 'matchpoints' }) + 0.5);
  });

  test('a part-score that is already game needs no more', () => {
    const sureGame = (partScore) =>
      gain('AKQJ85.K4.AQ8.72', '1S P 2S P', ['4S', 'Pass'], { scoring: 'rubber', partScore });
    expect(sureGame({ NS: 0, EW: 0 })).toBeGreaterThan(3);
    expect(sureGame({ NS: 40, EW: 0 })).toBeLessThanOrEqual(0);
  });
});

test('judgement does not hide the major that a cue bid asks for', () => {
  for (const seed of [1, 2, 3]) expect(judged('KQ4.AQT73.84.K95', '2S X P 3S P', { seed }).chosen.call).toBe('4H');
});
