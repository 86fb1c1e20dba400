import { expect, test } from 'vitest';
import {
  afterMove,
  contractOf,
  dealCards,
  legalCards,
  parseBoard,
  progressOf,
  randomItem,
  seededRandom,
  sideOf,
  unlosableTricks,
} from '../src/index.ts';

const played = (deal, bid, play = []) =>
  parseBoard({ deal, dealer: 'S', auction: [bid, 'Pass', 'Pass', 'Pass'], play });

const ONE_SUIT_EACH = 'S:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432';
const ALL_HIGH = 'S:AKQ.AKQ.AKQ.AKQJ JT9.JT9.JT9.T987 876.876.8765.654 5432.5432.432.32';

test.each([
  ['thirteen trumps take thirteen tricks', played(ONE_SUIT_EACH, '7S'), 'S', 13],
  ['thirteen spades take none at notrump', played(ONE_SUIT_EACH, '7NT'), 'S', 0],
  ['a defender with thirteen trumps takes them all', played(ONE_SUIT_EACH, '1C'), 'W', 13],
  ['top cards in every suit take everything', played(ALL_HIGH, '7NT'), 'S', 13],
  [
    'the ace and king of trumps are two tricks',
    played('S:QJT98765432.AK.. AK.QJT98765432.. ..AKQJT98765432. ...AKQJT98765432', '4S'),
    'W',
    2,
  ],
])('Law 71: %s', (_, board, seat, tricks) => {
  expect(unlosableTricks(board, seat)).toBe(tricks);
});

function fewestTricks(board, side) {
  if (board.played.length === 52) return progressOf(contractOf(board), board.played).won[side];
  return Math.min(...legalCards(board).map((card) => fewestTricks(afterMove(board, card), side)));
}

test('in an ending, it is the fewest tricks of any legal line', () => {
  const random = seededRandom(71);
  for (let count = 0; count < 24; count++) {
    let board = { ...played(ALL_HIGH, count % 3 ? '4H' : '3NT'), deal: dealCards(random) };
    while (board.played.length < 40 + (count % 4)) board = afterMove(board, randomItem(legalCards(board), random));
    const { won } = progressOf(contractOf(board), board.played);
    for (const seat of ['S', 'W'])
      expect(unlosableTricks(board, seat)).toBe(fewestTricks(board, sideOf(seat)) - won[sideOf(seat)]);
  }
});
