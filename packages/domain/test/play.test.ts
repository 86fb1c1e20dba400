import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  checkPlay,
  contractOf,
  legalCards,
  PACK,
  phaseOf,
  playersOf,
  progressOf,
  resultOf,
  seatOnTurn,
  sortCards,
  validateMove,
  winningIndex,
} from '../src/index.ts';
import { anyBoard, boardAfter, boardInPhase, cardsOf, SAMPLE_DEAL } from './arbitraries.ts';

const inFourSpades = (cards = '') => boardAfter('4S P P P', cards);

test("Law 41A: the defender on declarer's left leads", () => {
  const leaders = ['N', 'E', 'S', 'W'].map((declarer) => seatOnTurn(boardAfter('1C P P P', '', declarer)));
  expect(leaders).toEqual(['E', 'S', 'W', 'N']);
});

describe('Law 44: the play to a trick', () => {
  test('A: any card may be led', () => {
    expect(legalCards(inFourSpades())).toEqual(SAMPLE_DEAL.E);
  });

  test('C: each player follows suit if possible', () => {
    expect(legalCards(inFourSpades('HA'))).toEqual(['H4', 'H3', 'H2']);
    expect(validateMove(inFourSpades('HA'), 'S5')).toEqual({
      valid: false,
      code: 'must-follow-suit',
      error: 'South must follow suit: hearts were led.',
    });
  });

  test('D: a player who cannot follow may play any card', () => {
    const board = inFourSpades('HA H2 H5 H8 HK H3 H6 H9 HQ H4 H7 HT HJ');
    expect(legalCards(board)).toEqual(cardsOf('S7 S6 S5 DA DK DQ DJ CT C9 C8'));
  });

  test.each([
    ['E: a trump beats any other suit', 'HA HK S2 HQ', 'S', 2],
    ['E: the highest trump wins', 'HA S3 S2 S4', 'S', 3],
    ['F: otherwise the highest card of the suit led wins', 'H9 HT H2 H3', 'S', 1],
    ['F: a discard never wins', 'H2 SA DA CA', 'NT', 0],
  ])('%s', (_, cards, strain, index) => {
    expect(winningIndex(cardsOf(cards), strain)).toBe(index);
  });

  test('B and G: play runs clockwise, and the winner leads next', () => {
    const board = inFourSpades('D8 DJ D2 D5 C8');
    expect(playersOf(contractOf(board), board.played)).toEqual(['E', 'S', 'W', 'N', 'S']);
    expect(progressOf(contractOf(board), board.played)).toMatchObject({ turn: 'W', won: { NS: 1, EW: 0 } });
  });
});

test.each([
  ['during the auction', boardAfter('4S'), 'HA', 'auction-not-over'],
  ['from another hand', inFourSpades(), 'SA', 'card-not-held'],
  ['twice', inFourSpades('HA H2 H5 H8'), 'HA', 'card-not-held'],
  ['on a passed-out board', boardAfter('P P P P'), 'HA', 'board-over'],
])('no card is played %s', (_, board, card, code) => {
  expect(validateMove(board, card).code).toBe(code);
});

test('Law 68D: an agreed claim ends the play', () => {
  const board = { ...inFourSpades('HA'), claimed: 0 };
  expect(phaseOf(board)).toBe('finished');
  expect(legalCards(board)).toEqual([]);
  expect(resultOf(board)).toMatchObject({ tricks: 0, scoreNS: -500 });
});

describe('a written play is refused at its first illegal card', () => {
  test.each([
    ['Law 61: a revoke', SAMPLE_DEAL, 'HA S5', '♠5 at trick 1 is illegal. South must follow suit'],
    ['a revoke by a hidden hand', {}, 'HA C2 H5 H8 HK H3', '♥3 at trick 2 is illegal. South has shown out of hearts'],
    ['a card played twice', {}, 'HA HA', 'It has already been played'],
    ['a card known to be elsewhere', { N: SAMPLE_DEAL.N }, 'SA', 'East does not hold ♠A'],
  ])('%s', (_, hands, cards, cause) => {
    expect(() => checkPlay(hands, { strain: 'S', declarer: 'N' }, cardsOf(cards))).toThrow(cause);
  });
});

test('the cards on offer are exactly those that are accepted', () => {
  fc.assert(
    fc.property(anyBoard, (board) => {
      expect(legalCards(board)).toEqual(PACK.filter((card) => validateMove(board, card).valid));
    }),
  );
});

test('a board played out uses each card once, in thirteen tricks', () => {
  fc.assert(
    fc.property(
      boardInPhase('finished').filter((board) => contractOf(board) !== null),
      (board) => {
        const { won } = progressOf(contractOf(board), board.played);
        expect(sortCards(board.played)).toEqual(PACK);
        expect(won.NS + won.EW).toBe(13);
      },
    ),
  );
});
