import { bySeat, byStrain, displayOutcome, sideOf } from '@tenace/domain';
import { expect, it } from 'vitest';
import { parOf } from '../src/public.ts';

/** Tricks are given for a seat or a side; all others are four. */
function par(tricks, dealer, vul) {
  const table = bySeat((seat) => byStrain((strain) => tricks[seat]?.[strain] ?? tricks[sideOf(seat)]?.[strain] ?? 4));
  const { score, contracts } = parOf(table, dealer, vul);
  return [score, ...contracts.map((contract) => displayOutcome(contract, contract.tricks))].join(', ');
}

it.each([
  ['nothing makes', {}, 'N', 'None', '0'],
  ['one seat makes game', { S: { NT: 10 }, N: { NT: 8 } }, 'N', 'NS', '630, 3NT S +1'],
  ['two games tie', { N: { H: 10 }, S: { S: 10 } }, 'E', 'None', '420, 4♥ N =, 4♠ S ='],
  ['a sacrifice pays', { NS: { H: 10 }, EW: { S: 8 } }, 'N', 'NS', '300, 4♠X E −2, 4♠X W −2'],
  ['a sacrifice costs too much', { N: { H: 10 }, EW: { S: 8 } }, 'N', 'EW', '420, 4♥ N ='],
  ['a part-score must shut out a cheap save', { N: { S: 9 }, EW: { H: 8 } }, 'N', 'None', '140, 3♠ N ='],
  ['North deals and both sides make 1NT', { N: { NT: 7 }, W: { NT: 7 } }, 'N', 'All', '90, 1NT N ='],
  ['East deals and both sides make 1NT', { N: { NT: 7 }, W: { NT: 7 } }, 'E', 'All', '-90, 1NT W ='],
])('finds par when %s', (_, tricks, dealer, vul, expected) => {
  expect(par(tricks, dealer, vul)).toBe(expected);
});
