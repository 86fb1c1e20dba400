import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  dealCards,
  dealerOfBoard,
  highCardPoints,
  mixSeed,
  PACK,
  SEATS,
  seededRandom,
  sortCards,
  vulnerabilityOfBoard,
} from '../src/index.ts';
import { anyDeal } from './arbitraries.ts';

describe.each([0, 16, 32])('Law 2: the sixteen boards after %i', (start) => {
  const boardsWhere = (markingOf, marking) =>
    Array.from({ length: 16 }, (_, index) => index + 1).filter((board) => markingOf(start + board) === marking);

  test.each([
    ['N', [1, 5, 9, 13]],
    ['E', [2, 6, 10, 14]],
    ['S', [3, 7, 11, 15]],
    ['W', [4, 8, 12, 16]],
  ])('%s deals %j', (dealer, boards) => {
    expect(boardsWhere(dealerOfBoard, dealer)).toEqual(boards);
  });

  test.each([
    ['None', [1, 8, 11, 14]],
    ['NS', [2, 5, 12, 15]],
    ['EW', [3, 6, 9, 16]],
    ['All', [4, 7, 10, 13]],
  ])('%s vulnerable on %j', (vul, boards) => {
    expect(boardsWhere(vulnerabilityOfBoard, vul)).toEqual(boards);
  });
});

describe('Law 6: the deal', () => {
  test('shares the whole pack, and its 40 points, among four hands of thirteen', () => {
    fc.assert(
      fc.property(anyDeal, (deal) => {
        const cards = Object.values(deal).flat();
        expect(SEATS.map((seat) => deal[seat].length)).toEqual([13, 13, 13, 13]);
        expect(sortCards(cards)).toEqual(PACK);
        expect(highCardPoints(cards)).toBe(40);
      }),
    );
  });

  test('follows from its seed', () => {
    const dealOf = (game, board) => dealCards(seededRandom(mixSeed(game, board)));
    expect(dealOf(1, 12)).toEqual(dealOf(1, 12));
    expect(dealOf(1, 12)).not.toEqual(dealOf(11, 2));
  });

  test('gives each card to each seat a quarter of the time, even from neighbouring seeds', () => {
    const deals = Array.from({ length: 2000 }, (_, seed) => dealCards(seededRandom(seed)));
    const counts = PACK.flatMap((card) =>
      SEATS.map((seat) => deals.filter((deal) => deal[seat].includes(card)).length),
    );
    // 500 is expected, with a standard deviation of 19.
    expect(Math.min(...counts)).toBeGreaterThan(420);
    expect(Math.max(...counts)).toBeLessThan(580);
  });
});
