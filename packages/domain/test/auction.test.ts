import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  CALLS,
  checkAuction,
  contractOf,
  formatContract,
  isAuctionOver,
  legalCalls,
  parseCalls,
  phaseOf,
  resultOf,
  seatOnTurn,
  validateCall,
} from '../src/index.ts';
import { anyBoard, boardAfter } from './arbitraries.ts';

const verdictOn = (calls, call) => validateCall(parseCalls(calls), call).code ?? 'legal';

test('Law 17: the dealer calls first, and the turn passes clockwise', () => {
  const turns = ['', '1C', '1C P', '1C P 1H', '1C P 1H P'].map((calls) => seatOnTurn(boardAfter(calls, '', 'W')));
  expect(turns).toEqual(['W', 'N', 'E', 'S', 'W']);
});

describe('Law 18: a bid must supersede the last', () => {
  test.each([
    ['1C', '1D', 'legal'],
    ['1S', '1NT', 'legal'],
    ['1NT', '2C', 'legal'],
    ['1H', '1H', 'insufficient-bid'],
    ['1H X P', '1D', 'insufficient-bid'],
    ['2C', '1NT', 'insufficient-bid'],
  ])('after %s, %s is %s', (calls, call, verdict) => {
    expect(verdictOn(calls, call)).toBe(verdict);
  });

  test('nothing is higher than 7NT', () => {
    expect(legalCalls(['7NT'])).toEqual(['Pass', 'X']);
  });
});

describe("Law 19: only an opponent's bid is doubled, and only an opponent's double redoubled", () => {
  test.each([
    ['', []],
    ['P', []],
    ['1S', ['X']],
    ['1S P', []],
    ['1S P P', ['X']],
    ['1S X', ['XX']],
    ['1S X P', []],
    ['1S X P P', ['XX']],
    ['1S X XX', []],
    ['1S X XX P P', []],
    ['1S X 2S', ['X']],
  ])('%j allows %j', (calls, allowed) => {
    expect(verdictOn(calls, 'X')).toBe(allowed.includes('X') ? 'legal' : 'inadmissible-double');
    expect(verdictOn(calls, 'XX')).toBe(allowed.includes('XX') ? 'legal' : 'inadmissible-redouble');
  });
});

describe('Law 22: the end of the auction', () => {
  test.each(['P P P', 'P P P 1C', '1C P P', '1C P P X P P'])('%s goes on', (calls) => {
    expect(isAuctionOver(parseCalls(calls))).toBe(false);
    expect(contractOf(boardAfter(calls))).toBeNull();
  });

  test('four passes end the board, with no contract and no score', () => {
    const board = boardAfter('P P P P');
    expect(phaseOf(board)).toBe('finished');
    expect(resultOf(board)).toEqual({ contract: null, tricks: null, scoreNS: 0 });
  });

  test('Law 39: no call follows the final pass', () => {
    expect(verdictOn('1C P P P', 'Pass')).toBe('auction-over');
  });

  test.each([
    ['the last bid is the contract', 'P P P 1C P P P', '1C', 'W'],
    ['a double stands', '1S P P X P P P', '1SX', 'N'],
    ['a redouble stands', '1S X P P XX P P P', '1SXX', 'N'],
    ['a later bid cancels them (Law 19C)', '1S X XX 2C P P P', '2C', 'W'],
    ['the partner who first named the strain declares', '1S P 4S P P P', '4S', 'N'],
    ['that need not be the opener', '1C P 1H P 4H P P P', '4H', 'S'],
    ['an opponent who named it earlier does not count', '1H 2H P 4H P P P', '4H', 'E'],
  ])('%s', (_, calls, name, declarer) => {
    const contract = contractOf(boardAfter(calls));
    expect([formatContract(contract), contract.declarer]).toEqual([name, declarer]);
  });
});

test('a written auction is refused at its first illegal call', () => {
  expect(() => checkAuction(parseCalls('1S P 1H X'))).toThrow(
    'Call 3 (1♥) is illegal. 1♥ is insufficient: a bid must be higher than 1♠.',
  );
});

test('the calls on offer are exactly those that are accepted', () => {
  fc.assert(
    fc.property(anyBoard, ({ auction }) => {
      for (let length = 0; length <= auction.length; length++) {
        const calls = auction.slice(0, length);
        expect(legalCalls(calls)).toEqual(CALLS.filter((call) => validateCall(calls, call).valid));
      }
    }),
  );
});
