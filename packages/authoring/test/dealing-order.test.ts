import { handContext, loadSystem, turnOf, turnsToCall } from '@tenace/bidding';
import { dealCards, dealerOfBoard, masksOf, SEATS, seededRandom, sideOf, vulnerabilityOfBoard } from '@tenace/domain';
import { solveTable } from '@tenace/solver';
import { expect, it } from 'vitest';
import { ConventionTest, conventionsIn } from '../src/dealing/convention.ts';
import { boardsToOrder } from '../src/dealing/deal-to-order.ts';
import { wantedFor } from '../src/practice/wanted.ts';

const system = loadSystem('sayc');
const take = (count, order) => {
  const boards = boardsToOrder({ where: '', ...order }, seededRandom(1));
  return Array.from({ length: count }, () => boards.next().value);
};

function callsOf(board) {
  const calls = [];
  for (const { seat, hand, situation, make } of turnsToCall(board)) {
    const { call, outcome } = turnOf({ NS: system, EW: system }, situation).choose(handContext(hand));
    calls.push({ seat, rule: outcome.source });
    make(call);
  }
  return calls;
}

it('passes over no deal on which a convention comes up, though it leaves most auctions early', () => {
  const random = seededRandom(3);
  const boards = Array.from({ length: 60 }, (_, place) => {
    const board = { deal: dealCards(random), dealer: dealerOfBoard(place + 1), vul: vulnerabilityOfBoard(place + 1) };
    return { ...board, calls: callsOf(board) };
  });
  const found = ['stayman', 'transfers', 'weak-twos', 'negative-doubles'].flatMap((id) =>
    SEATS.flatMap((seat) => {
      const { telling } = wantedFor(system, { convention: id });
      const test = new ConventionTest(system, id, [seat]);
      const starter = ({ calls }) => calls.find((each) => telling.has(each.rule) && sideOf(each.seat) === sideOf(seat));
      const expected = boards.filter((board) => starter(board)?.seat === seat);
      expect(boards.filter((board) => test.comesUp(masksOf(board.deal), board))).toEqual(expected);
      return expected;
    }),
  );
  expect(found.length).toBeGreaterThan(8);
});

it('deals boards on which a seat starts a convention and a contract makes', () => {
  const where = 'south.hcp 15-17, south.balanced';
  const order = { where, convention: { system, id: 'stayman', by: 'N' }, makes: { contract: '4H', by: 'S' } };
  for (const board of take(3, { ...order, dealer: 'S' })) {
    expect(board.dealer).toBe('S');
    expect(callsOf(board)).toContainEqual(
      expect.objectContaining({ seat: 'N', rule: expect.stringMatching(/^stayman/) }),
    );
    expect(solveTable(board.deal).S.H).toBeGreaterThanOrEqual(10);
  }
});

it("gives each board its number's dealer and vulnerability, from any first board", () => {
  expect(take(2, { firstBoard: 4 })).toMatchObject([
    { board: 4, dealer: 'W', vul: 'All' },
    { board: 5, dealer: 'N', vul: 'NS' },
  ]);
});

it('asks for no trick more than the contract needs', () => {
  const boards = take(4, { where: 'east.hcp + west.hcp = 23', makes: { contract: '3NT', by: 'EW' } });
  const tricks = boards.map(({ deal }) => solveTable(deal)).map(({ E, W }) => Math.max(E.NT, W.NT));
  expect(Math.min(...tricks)).toBe(9);
});

it('refuses a convention that is off, and a contract that never makes', () => {
  expect(conventionsIn(system).map(({ id }) => id)).not.toContain('smolen');
  expect(() => take(1, { convention: { system, id: 'smolen', by: 'NS' } })).toThrow(
    /switched off\. It plays .*stayman/,
  );
  expect(() => take(1, { where: 'west.aces = 4', makes: { contract: '7NT', by: 'S' } })).toThrow(
    '7NT by South made on none of',
  );
});
