import { expect, test } from 'vitest';
import {
  afterMove,
  contractOf,
  dealCards,
  legalCards,
  parseBoard,
  progressOf,
  randomItem,
  rankValue,
  remainingCards,
  seatAfter,
  seatOnTurn,
  seededRandom,
  sideOf,
  suitOf,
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
  [
    'a side ace is not discarded in place of a small card',
    played('S:AKQJT9876543...2 2.QJT98765432..A .AK.AKQJT987654. ..32.KQJT9876543', '7NT', [
      ...['S2', 'D4', 'C3', 'S3'],
      ...[...'QJT98765'].flatMap((rank) => ['S', 'H', 'D', 'C'].map((suit) => suit + rank)),
    ]),
    'W',
    1,
  ],
])('Law 71: %s', (_, board, seat, tricks) => {
  expect(unlosableTricks(board, seat)).toBe(tricks);
});

const isHonour = (card) => rankValue(card) >= rankValue('SJ');
const isAbove = (card, other) => suitOf(card) === suitOf(other) && rankValue(card) > rankValue(other);

/** The rule of docs/claims.md, card by card. */
function isThrownAway(board, card) {
  const contract = contractOf(board);
  const wins = (other) =>
    isAbove(card, other) || (suitOf(card) === contract.strain && suitOf(other) !== contract.strain);
  const trick = progressOf(contract, board.played).current.cards;
  const rivals = trick.filter((other) => [suitOf(trick[0]), contract.strain].includes(suitOf(other)));
  if (!isHonour(card) || rivals.every(wins)) return false;
  const theirs = [1, 3].flatMap((step) => remainingCards(board, seatAfter(seatOnTurn(board), step)));
  const isSpare = (ours) => !isHonour(ours) || theirs.some((other) => isAbove(other, ours));
  return legalCards(board).some((other) => isAbove(card, other) || (!isSpare(card) && isSpare(other)));
}

function fewestTricks(board, side) {
  if (board.played.length === 52) return progressOf(contractOf(board), board.played).won[side];
  const cards = legalCards(board).filter((card) => sideOf(seatOnTurn(board)) !== side || !isThrownAway(board, card));
  return Math.min(...cards.map((card) => fewestTricks(afterMove(board, card), side)));
}

test('in an ending, it is the fewest tricks of any normal line', () => {
  const random = seededRandom(71);
  for (let count = 0; count < 24; count++) {
    let board = { ...played(ALL_HIGH, count % 3 ? '4H' : '3NT'), deal: dealCards(random) };
    // Small cards go first, so that the ending has honours in it.
    const lowest = () =>
      legalCards(board)
        .toSorted((a, b) => rankValue(a) - rankValue(b))
        .slice(0, 2);
    while (board.played.length < 40 + (count % 4)) board = afterMove(board, randomItem(lowest(), random));
    const { won } = progressOf(contractOf(board), board.played);
    for (const seat of ['S', 'W'])
      expect(unlosableTricks(board, seat)).toBe(fewestTricks(board, sideOf(seat)) - won[sideOf(seat)]);
  }
});
