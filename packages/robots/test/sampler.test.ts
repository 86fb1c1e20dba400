import {
  checkPlay,
  chooserOf,
  contractOf,
  highCardPoints,
  holdingOf,
  PACK,
  phaseOf,
  seatView,
  seededRandom,
  sortCards,
} from '@tenace/domain';
import { layoutOf } from '@tenace/solver';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { anyHistory } from '../../domain/test/arbitraries.ts';
import { knowledgeOf } from '../src/index.ts';
import { Sampler } from '../src/sampler/sampler.ts';
import { ask, dealOf, defendingWith, NOTRUMP, position, SPADES, sample, shareOf, weightOf } from './positions.ts';

test('every layout fits the cards seen, however wild the auction and the play', () => {
  fc.assert(
    fc.property(anyHistory, fc.nat(), (stages, pick) => {
      const playing = stages.filter((stage) => phaseOf(stage) === 'play');
      fc.pre(playing.length > 0);
      const board = playing[pick % playing.length];
      const view = seatView(board, chooserOf(board));
      for (const layout of sample(view, 3)) {
        const deal = dealOf(layout);
        expect(sortCards(Object.values(deal).flat())).toEqual(PACK);
        expect(Object.values(deal).map((hand) => hand.length)).toEqual([13, 13, 13, 13]);
        expect(deal[view.seat]).toEqual(sortCards(view.hand));
        checkPlay(deal, contractOf(board), board.played);
        expect(layout).toMatchObject(layoutOf(deal, contractOf(board), board.played));
      }
    }),
    { numRuns: 25 },
  );
});

test('a 1NT opener mostly has 15 to 17 points', () => {
  const view = position(NOTRUMP, 'Q72.K9742.J83.54');
  expect(shareOf(view, ({ S }) => Math.abs(highCardPoints(S) - 16) <= 1)).toBeGreaterThan(0.7);
});

test('a 2♣ opening is found, rare as it is', () => {
  const view = position('2C P 2D P 2NT P 3NT P P P', 'Q72.K9742.J83.54');
  expect(shareOf(view, ({ S }) => highCardPoints(S) >= 21)).toBeGreaterThan(0.7);
});

test('so is a two-suiter', () => {
  const view = position('1S 2NT 4S P P P', 'AKJ52.A72.K83.54', 'QT43.KQ653.4.J72', 'DQ');
  const minors = ({ W }) => Math.min(holdingOf(W, 'D').length, holdingOf(W, 'C').length);
  expect(shareOf(view, (deal) => minors(deal) >= 5)).toBeGreaterThan(1 / 3);
});

test('a side that discloses its system is taken at its word, though never for certain', () => {
  const systems = { NS: 'sayc', EW: 'sayc' };
  const unusual = { ...position('1S 2NT 4S P P P', 'AKJ52.A72.K83.54', 'QT43.KQ653.4.J72', 'DQ'), systems };
  expect(shareOf(unusual, ({ W }) => holdingOf(W, 'D').length >= 5 && holdingOf(W, 'C').length >= 5)).toBeGreaterThan(
    0.9,
  );
  const notrump = { ...position('1NT P 3NT P P P', 'Q72.K9742.J83.54'), systems };
  expect(shareOf(notrump, ({ S }) => Math.abs(highCardPoints(S) - 16) <= 1)).toBeGreaterThan(0.95);
  const impossible = { ...position('2C P 2D P 2NT P 3NT P P P', 'AQ2.KQ742.AJ3.K4'), systems };
  expect(shareOf(impossible, ({ S }) => highCardPoints(S) >= 14)).toBeGreaterThan(0.7);
});

test('a bidder who cannot have the points is given most of those that are left', () => {
  const view = position('2C P 2D P 2NT P 3NT P P P', 'AQ2.KQ742.AJ3.K4');
  expect(shareOf(view, ({ S }) => highCardPoints(S) > 21 / 2)).toBeGreaterThan(0.7);
});

test('the lead of a queen suggests the jack, and denies the king', () => {
  const view = position(NOTRUMP, 'AK32.A72.K43.Q32', '654.543.AQ52.KJ5', 'HQ');
  expect(shareOf(view, ({ W }) => W.includes('HJ'))).toBeGreaterThan(0.75);
  expect(shareOf(view, ({ W }) => W.includes('HK'))).toBeLessThan(0.35);
});

test("partner's signal is read, but not taken for certain", () => {
  const chanceOfQueen = (signal) =>
    shareOf(position(SPADES, '72.AK94.J83.8654', 'KQ4.T63.AQ2.T972', `HA H3 ${signal} H5`), ({ E }) =>
      E.includes('HQ'),
    );
  const [high, low] = [chanceOfQueen('H8'), chanceOfQueen('H2')];
  expect(high).toBeGreaterThan(low + 0.15);
  expect(low).toBeGreaterThan(0.05);
});

test('the card that gives a ruff says where the entry is', () => {
  const chanceOfHeartAce = (signal) =>
    shareOf(position(SPADES, '762.J984.J8653.4', 'KQ4.T63.AQ2.KQJT', `C4 CT CA C5 ${signal} C7 S2 CJ`), ({ E }) =>
      E.includes('HA'),
    );
  expect(chanceOfHeartAce('C9')).toBeGreaterThan(chanceOfHeartAce('C2') + 0.1);
});

test('a rare break is drawn often, and weighs little', () => {
  const view = position('1S P 3S P 6S P P P', 'AT874.AK3.KQ2.A4', 'K965.Q42.A43.K32', 'HJ H2 H5 HA');
  const layouts = sample(view, 160);
  const fourNil = layouts.filter((layout) => holdingOf(dealOf(layout).W, 'S').length % 4 === 0);
  const chance = weightOf(fourNil) / weightOf(layouts);
  expect(chance).toBeGreaterThan(0.04);
  expect(fourNil.length / layouts.length).toBeGreaterThan(1.2 * chance);
});

test('with few cards unknown, each layout is listed once', () => {
  const spades = 'S5 S2 S6 SA SK S7 S3 S8 SQ S9 S4 ST';
  const reds = 'HA H6 H2 H7 HK H8 H3 H9 HQ HT H4 HJ DA D5 D2 D6 DK D7 D3 D8 DQ D9 D4 DT';
  const view = position('7NT P P P', 'AKQJ.AKQ.AKQ.AJ2', '432.5432.432.KT3', `${spades} ${reds} SJ DJ H5 C4`);
  const list = new Sampler(ask(view), knowledgeOf(view), seededRandom(1)).list(100);
  // Each defender has three of the last six clubs.
  expect(list).toHaveLength(20);
  expect(new Set(list.map(({ dealt }) => dealt.join())).size).toBe(20);
  expect(weightOf(list)).toBeCloseTo(1);
});

describe("declarer reads the defenders' count", () => {
  const chanceOfEven = (signal, more) => {
    const view = position(NOTRUMP, 'AK3.A72.K43.Q432', 'Q54.K43.AQT2.KJ5', `SJ S4 S2 SA DK ${signal} D2 D7`);
    return shareOf({ ...view, ...more }, ({ W }) => holdingOf(W, 'D').length % 2 === 0);
  };
  const swing = (more) => chanceOfEven('D8', more) - chanceOfEven('D5', more);

  test('by their agreement', () => {
    const upsideDown = defendingWith({ count: 'upside-down' });
    expect(swing({ watchesSignals: true, ...defendingWith({}) })).toBeGreaterThan(swing({}) + 0.2);
    expect(swing({ watchesSignals: true, ...upsideDown })).toBeLessThan(swing({}) - 0.2);
  });

  test('only in play, and only if their system is disclosed', () => {
    expect(swing({ watchesSignals: true })).toBe(swing({}));
    expect(swing(defendingWith({ count: 'upside-down' }))).toBe(swing(defendingWith({})));
  });
});

test.each([
  ['an unknown system', {}],
  ['a disclosed system', defendingWith({})],
])('a defender who passes a grand slam in %s may still have a trump trick', (_, systems) => {
  const calls = '1S P 3S P 4NT P 5D P 7S P P P';
  const view = position(calls, 'AT987.AK3.KQ2.A4', 'K654.Q42.A43.K32', 'HJ H2 H5 HA S7 SJ SK S2 S4 S3');
  expect(shareOf({ ...view, ...systems }, ({ E }) => E.includes('SQ'))).toBeGreaterThan(0.58);
});
