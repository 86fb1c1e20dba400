import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  chooserOf,
  contractOf,
  getPartner,
  isCard,
  legalCalls,
  legalCards,
  legalMovesIn,
  SEATS,
  seatView,
} from '../src/index.ts';
import { anyBoard, anyHistory, anySeat, boardAfter, SAMPLE_DEAL } from './arbitraries.ts';

test('Law 41D: dummy is spread after the opening lead', () => {
  expect(seatView(boardAfter('4S P P P'), 'N').dummy).toBeNull();
  expect(seatView(boardAfter('4S P P P', 'HA'), 'W').dummy).toEqual(SAMPLE_DEAL.S);
});

test("Law 41D: declarer plays dummy's cards", () => {
  const board = boardAfter('4S P P P', 'HA');
  expect(chooserOf(board)).toBe('N');
  expect(legalMovesIn(seatView(board, 'N'))).toEqual(['H4', 'H3', 'H2']);
  expect(legalMovesIn(seatView(board, 'S'))).toEqual([]);
});

test("a view holds the seat's own cards, those played and, after the lead, dummy's: never another", () => {
  fc.assert(
    fc.property(anyHistory, anySeat, (stages, seat) => {
      for (const board of stages) {
        const dummy = board.played.length > 0 ? board.deal[getPartner(contractOf(board).declarer)] : [];
        const shown = JSON.stringify(seatView(board, seat)).split('"').filter(isCard);
        expect([...new Set(shown)].sort()).toEqual(
          [...new Set([...board.deal[seat], ...dummy, ...board.played])].sort(),
        );
      }
    }),
    { numRuns: 30 },
  );
});

test('the chooser can tell the legal moves from a view, and nobody else has any', () => {
  fc.assert(
    fc.property(anyBoard, (board) => {
      const moves = [...legalCalls(board.auction), ...legalCards(board)];
      for (const seat of SEATS) {
        expect(legalMovesIn(seatView(board, seat))).toEqual(seat === chooserOf(board) ? moves : []);
      }
    }),
  );
});
