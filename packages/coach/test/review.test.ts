import { chooserOf, contractOf, legalCards, seatView } from '@tenace/domain';
import { solvePlay } from '@tenace/solver';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { hintCard, reviewCard, valuePlay } from '../src/index.ts';
import {
  boardOf,
  KING_OFFSIDE,
  KING_ONSIDE,
  randomEnding,
  SLAM,
  STAKES,
  TO_THE_FINESSE,
  withHiddenSwap,
} from './boards.ts';

const review = (deal, card, cards = TO_THE_FINESSE) =>
  reviewCard({ ...STAKES, board: boardOf(deal, SLAM, cards), card });

const hint = (board) => hintCard({ ...seatView(board, chooserOf(board)), ...STAKES, seed: 1 });

describe('a verdict', () => {
  test('finds nothing to say of a finesse that wins', () => {
    expect(review(KING_ONSIDE, 'CQ')).toMatchObject({ verdict: 'fine', reason: null, cost: 0, seat: 'N', step: 14 });
  });

  test('calls the same finesse unlucky when it loses', () => {
    const kingBare = 'N:432.432.5432.AQ4 T765.T765.9876.K AKQJ.AKQJ.AKQ.32 98.98.JT.JT98765';
    const { verdict, reason, better } = review(kingBare, 'CQ');
    expect([verdict, better]).toEqual(['unlucky', null]);
    expect(reason).toMatch(
      /^Finessing the ♣Q makes 7NT on about \d+% of layouts; playing the ♣A, on .* the ♣A would have/,
    );
    expect(review(kingBare, 'CA')).toMatchObject({ verdict: 'lucky', better: 'CQ', cost: 0 });
  });

  test('calls it an error to refuse the finesse, and judges the other cards for a second try', () => {
    const { verdict, better, cost, reason, options } = review(KING_ONSIDE, 'CA');
    expect([verdict, better, cost]).toEqual(['error', 'CQ', 1]);
    expect(reason).toMatch(/^Finessing the ♣Q makes 7NT on about [3-6]\d% of layouts; .* Here it cost a trick\.$/);
    expect(options.filter(({ sound }) => sound).map(({ card }) => card)).toEqual(['CQ']);
  });

  describe('on a two-way finesse', () => {
    const deal = 'N:432.5432.432.AJT T76.76.T875.Q987 AKQJ.AKQ.AKQ.K32 985.JT98.J96.654';

    test('gives no credit for putting off the guess', () => {
      expect(review(deal, 'CK', 'S5 S2 S6 SA')).toMatchObject({ verdict: 'unlucky', cost: 1 });
    });

    test('does not blame the wrong guess', () => {
      const { cost, options } = review(deal, 'CJ', 'S5 S2 S6 SA C2 C4');
      expect([cost, options.filter(({ sound }) => !sound)]).toEqual([1, []]);
    });

    test('still blames a card that gives up both finesses', () => {
      expect(review(deal, 'CA', 'S5 S2 S6 SA CK C4')).toMatchObject({ verdict: 'lucky', better: 'CJ' });
    });
  });

  describe('on the cards that were not played', () => {
    // The ♣10 wins whenever West has the queen, which is so on none of the first four layouts.
    const deal = 'N:432.432.5432.KT4 T765.T765.87.987 AKQJ.AKQ.AKQ.AJ2 98.J98.JT96.Q653';
    const optionsAfter = (card) => review(deal, card, 'DJ D2 D7 DA C2 C3').options;

    test('does not write off a finesse for a short run of bad layouts', () => {
      const { reason } = optionsAfter('CK').find(({ card }) => card === 'CT');
      expect(reason).not.toContain('hardly any');
    });

    test('gives the best card one chance of making, whichever card it is set against', () => {
      const chances = optionsAfter('CT').flatMap(
        ({ reason }) => /^Playing the ♣K makes 7NT on (.*);/.exec(reason)?.[1] ?? [],
      );
      expect([...new Set(chances)]).toEqual([expect.stringMatching(/^about \d+%/)]);
    });
  });

  test('spends no layouts on equals', () => {
    expect(review(KING_OFFSIDE, 'DQ', 'DJ D2 D7')).toMatchObject({ verdict: 'fine', layouts: 0, cost: 0 });
  });
});

test('no judgement and no hint depends on a card that the player could not see', () => {
  let compared = 0;
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const board = randomEnding(seed);
      const other = withHiddenSwap(board);
      fc.pre(other !== null);
      const card = legalCards(board).at(-1);
      const [here, there] = [board, other].map((each) => {
        const { verdict, better, options, layouts, expected_tricks } = reviewCard({ ...STAKES, board: each, card });
        return {
          wrong: verdict === 'error' || verdict === 'lucky',
          better,
          options,
          layouts,
          expected_tricks,
          hint: hint(each),
        };
      });
      expect(there).toEqual(here);
      if (here.layouts > 0) compared++;
    }),
    { numRuns: 6 },
  );
  expect(compared).toBeGreaterThan(0);
});

test('the value of each card played is the double-dummy result that follows it', () => {
  const board = randomEnding(1);
  const position = { ...board, ...contractOf(board) };
  const values = valuePlay(position);
  expect(board.played.map((card, count) => values[count][card])).toEqual(solvePlay(position).slice(1));
  expect(Object.keys(values.at(-1)).sort()).toEqual(legalCards(board).sort());
});

describe('a hint', () => {
  test.each([
    [TO_THE_FINESSE, 'CQ', /^Finessing the ♣Q makes 7NT on about \d+% of layouts; playing the ♣A, on /],
    ['DJ D2 D7', 'DQ', /are equals/],
    ['DJ D2 D7 DA C2 C5 CQ C7 CA C9', 'C3', /^The ♣3 is the only card/],
    ['DJ D2 D7 DA SA S8 S2', 'S7', /about as well as any .* an even number of spades/],
  ])('after "%s" is %s', (cards, card, reason) => {
    expect(hint(boardOf(KING_ONSIDE, SLAM, cards))).toEqual({ card, reason: expect.stringMatching(reason) });
  });
});
