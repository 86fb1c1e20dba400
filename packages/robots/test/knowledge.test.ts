import { chooserOf, remainingCards, SEATS, seatView, suitOf } from '@tenace/domain';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boardInPhase } from '../../domain/test/arbitraries.ts';
import { canRuff, equalsOf, isMaster, knowledgeOf, mayHold, outstanding } from '../src/knowledge.ts';
import { position, SPADES } from './positions.ts';

// East has won the first trick, on which declarer discarded.
const east = () => knowledgeOf(position(SPADES, '32.AQ986.K54.J32', 'KQ4.J72.AQ2.T987', 'HK H2 HA C4'));

test('a card becomes a master once the higher ones are gone', () => {
  expect(isMaster(east(), 'HQ')).toBe(true);
  expect(isMaster(east(), 'H9')).toBe(false);
});

test("a seat that shows out holds none of the suit, so only dummy's cards are against us", () => {
  expect(mayHold(east(), 'S', 'H')).toEqual([]);
  expect(outstanding(east(), 'H')).toEqual(['HJ', 'H7']);
  expect(canRuff(east(), 'S', 'H')).toBe(true);
  expect(canRuff(east(), 'N', 'H')).toBe(false);
});

test('cards are equals when no live card lies between them', () => {
  expect(equalsOf(east(), 'H8')).toEqual(['H9', 'H8']);
  expect(equalsOf(east(), 'HQ')).toEqual(['HQ']);
});

test('there is nothing to know for a seat that is not to choose', () => {
  expect(() => knowledgeOf({ ...position(SPADES, '32.AQ986.K54.J32'), seat: 'E' })).toThrow('No card is due from E');
});

test('what a seat may hold always includes what it does hold', () => {
  fc.assert(
    fc.property(boardInPhase('play'), (board) => {
      const known = knowledgeOf(seatView(board, chooserOf(board)));
      for (const seat of SEATS) {
        for (const card of remainingCards(board, seat)) expect(mayHold(known, seat, suitOf(card))).toContain(card);
      }
    }),
  );
});
