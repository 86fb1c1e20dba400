import { expect, test } from 'vitest';
import { asking } from './asking.ts';

const sayc = asking('sayc');

// One case for each line of the checklist.
test.each([
  ['the higher of two five-card suits', '', 'KQ842.AJ973.K3.8', '1S'],
  ['1♦ with four cards in each minor', '', 'K84.A9.KJ73.Q864', '1D'],
  ['1♣ with three in each', '', 'KQ84.A92.K73.Q86', '1C'],
  ['a weak two', '', '84.KQJ973.Q73.86', '2H'],
  ['Stayman', '1NT P', 'KQ84.A9.J973.864', '2C'],
  ['Stayman over a double', '1NT X', 'KQ84.A9.J973.864', '2C'],
  ['a cue bid for Stayman', '1NT 2D', 'KQ84.A92.73.K864', '3D'],
  ['a transfer over 2NT', '2NT P', 'J9842.92.973.864', '3H'],
  ['a super-accept', '1NT P 2D P', 'A4.KQ92.AK73.J86', '3H'],
  ['the minor relay', '1NT P 2S P 3C P', '84.92.QJ9732.864', '3D'],
  ['an invitation in a minor', '1NT P', '84.92.AQJ732.864', '3D'],
  ['a slam try in a major', '1NT P', 'AKJ942.K2.K73.86', '3S'],
  ['Gerber', '1NT P', 'K4.K2.AKQJ732.K6', '4C'],
  ['a quantitative 4NT', '1NT P', 'KQ4.A92.KJ73.K86', '4NT'],
  ['a preemptive raise', '1S P', 'K9842.2.Q9732.86', '4S'],
  ['shortness after Jacoby 2NT', '1S P 2NT P', 'AQ842.KJ92.3.K86', '3D'],
  ['a strong jump shift', '1D P', 'AKQJ42.A2.K73.86', '2S'],
  ['four-card suits up the line', '1C P', 'KJ84.Q972.J73.86', '1H'],
  ['a reverse', '1C P 1S P', '84.AKJ2.K3.AQJ86', '2H'],
  ['fourth suit forcing', '1D P 1S P 2C P', 'AKJ42.972.K3.Q86', '2H'],
  ['waiting after 2♣', '2C P', '9842.972.J73.864', '2D'],
  ['a feature', '2S P 2NT P', 'KQJ842.92.K73.86', '3D'],
  ['an answer to Blackwood', '1S P 3S P 4NT P', 'K984.A92.A732.86', '5H'],
  ['stopping with two aces missing', '1S P 3S P 4NT P 5D P', 'AKQJ42.KQJ.KQ3.8', '5S'],
  ['the grand slam force', '1S P 3S P 5NT P', 'KQ84.A92.J732.86', '7S'],
  ['a cue-bid advance', '1D 1S P', 'K84.AQ92.973.K86', '2D'],
  ['a weak jump overcall', '1D', 'KQJ942.92.J73.86', '2S'],
  ['a takeout double of 4♦', '4D', 'AQ84.KQ92.3.AJ86', 'X'],
  ['answering a double with nothing', '1H X P', '9842.972.973.864', '1S'],
  ['Michaels', '1H', 'KQ942.2.AJ973.86', '2H'],
  ['a balancing 1NT', '1H P P', 'K84.AQ2.J973.Q86', '1NT'],
  ['a negative double of 2♠', '1D 2S', '84.AQ92.K73.J864', 'X'],
  ['Jordan 2NT', '1H X', 'A4.KJ92.K973.864', '2NT'],
  ['a rescue after an SOS redouble', '1C X P P XX P', '984.J9732.973.86', '1H'],
])('%s', (_, calls, hand, call) => {
  expect(sayc.call(calls, hand)).toBe(call);
});

test('with 60 below the line, two of a major is enough', () => {
  const partScore = asking('sayc', { NS: 60, EW: 0 });
  const opener = 'AKJ842.AQ2.K73.8';
  expect(sayc.call('1S P 2S P', opener)).toBe('4S');
  expect(partScore.call('1S P 2S P', opener)).toBe('Pass');
  expect(partScore.call('1S P', 'KQ84.A92.K73.J86')).toBe('2S');
  expect(partScore.call('1NT P', 'KQ4.A92.Q73.J864')).toBe('Pass');
});

test.each([
  ['1H 2H X P P', 'KQ942.2.AJ973.86'],
  ['1D 1S P 2D X P P', 'K84.AQ92.973.K86'],
  ['1NT P 2D X P P', '84.J9732.973.864'],
])('a doubled artificial bid is not left as the contract: %s', (calls, hand) => {
  expect(sayc.call(calls, hand)).not.toBe('Pass');
});

test.each([
  ['1NT P 6NT P', 'AQ4.KQ92.KQ3.J86'],
  ['1S P 2C P 2S P 6NT P', 'AQJ9842.K2.K3.86'],
  ['1S P 7NT P', 'AQJ9842.K2.K3.86'],
])('no fallback bids on over a slam: %s', (calls, hand) => {
  expect(sayc.call(calls, hand)).toBe('Pass');
});

// A person bids where a robot would not.
test.each([
  ['an early Blackwood', '1S P 4NT P', 'AQ842.KJ9.K73.86', '5D'],
  ['Blackwood after 2♣', '2C P 2S P 4NT P', 'KQ652.Q53.984.QJ', '5C'],
  ['Gerber over a rebid', '1D P 1S P 1NT P 4C P', 'Q4.A92.AJ732.Q86', '4S'],
  ['an undefined double of a part-score', '1C P 1H P 2H P P X P', 'Q984.J92.K73.864', '2S'],
])('partner answers %s', (_, calls, hand, call) => {
  expect(sayc.call(calls, hand)).toBe(call);
});

test('partner does not pass a cue bid or a jump shift that the system leaves undefined', () => {
  expect(sayc.meaning('1D 1S P 3D').text).toContain('A cue bid');
  expect(sayc.call('1D 1S P 3D P', 'KQJ84.92.J73.Q86')).not.toBe('Pass');
  expect(sayc.call('1S P 4C P', 'KQJ84.A92.J73.Q8')).toBe('4S');
});
