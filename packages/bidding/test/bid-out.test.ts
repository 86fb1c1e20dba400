import { parseDeal } from '@tenace/domain';
import { expect, it } from 'vitest';
import { bidOut, loadSystem, turnsToCall } from '../src/index.ts';

const deal = parseDeal('N:AQ4.KJ3.KT82.QJ5 T987.T98.976.T98 K32.AQ2.QJ43.762 J65.7654.A5.AK43');
const board = { deal, dealer: 'W', vul: 'None' } as const;

it('gives each seat its turn, with its hand and the calls so far, until the auction is over', () => {
  const calls = ['Pass', '1NT', 'Pass', 'Pass', 'Pass'];
  const seats = [];
  for (const { seat, hand, situation, make } of turnsToCall(board)) {
    expect([hand, situation.auction]).toEqual([deal[seat], calls.slice(0, seats.length)]);
    make(calls[seats.push(seat) - 1]);
  }
  expect(seats.join('')).toBe('WNESW');
});

it('fails, and does not hang, when a turn is left without a call', () => {
  expect(() => [...turnsToCall(board)]).toThrow('No call was made for W.');
});

it("bids a deal by each side's system", () => {
  const sayc = loadSystem('sayc');
  const auction = bidOut({ NS: sayc, EW: sayc }, { ...board, dealer: 'N' });
  expect(auction.join(' ')).toBe('1NT Pass 3NT Pass Pass Pass');
});
