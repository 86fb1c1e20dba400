import { parseHand } from '@tenace/domain';
import { expect, test } from 'vitest';
import { chooseCall } from '../src/index.ts';
import { asking } from './asking.ts';
import { bothPlay } from './auctions.ts';

test.each([
  [
    'returns to trumps from another suit after Blackwood',
    'AT.AQJ62.T63.K92',
    '1H P 3H P 4H P 4NT P 5H P 5S P',
    ['6H', '5NT'],
  ],
  [
    'lets partner play in a major that partner repeats',
    '7.K853.J862.AKQ8',
    '1NT P 2C P 2H P 3S P 4S P 5H P 5S P',
    ['Pass'],
  ],
  ['returns to an agreed major from 3NT', 'K876.KQ532.6.QJ8', '1H P 2NT P 3D P 3NT P', ['4H']],
  ['takes a raise of a preempt as no slam try', 'J.865.AKJ7432.92', '3D X 4D P', ['Pass']],
  ['leaves 3NT rather than bid their suit', 'AQ.A7.QJ63.KQ972', '1C 1H P P X P 2C P 3C P 3NT P', ['Pass']],
  ['stays out once a preempt has not been raised', '653.7652.J2.KJT3', '1C P 1D 2S P P 3D P P', ['Pass']],
  ['does not sell out to a preempt with game values', '5.AKJ53.QJ4.A975', '1D 3S', ['4H', 'X']],
  ['runs from a redouble', 'Q872.J.K765.AQ85', '1H X 2H X XX', ['2S']],
  ['takes a jump in their minor as natural', 'JT5.Q843.T.AJT93', '1D P 1H P 1NT 3D P', ['Pass']],
  ['takes a bid of one of their two suits as natural', '9765.92.AJ32.T95', '1D P 1H 2H P', ['Pass']],
  ["takes a passed hand's jump as a raise", 'AKJ92.K763..J432', 'P P 1S P 3D P', ['3S', '4S']],
  [
    'takes a double of their new suit as length, not as a strong hand',
    'Q72.K543.K92.AQT',
    '1C X 1S X P',
    ['Pass', '1NT', '2H'],
  ],
  ['does not double on points that the pack cannot hold', 'JT653.AT.42.T974', '2NT 3D 3NT', ['Pass']],
  ['takes a late double as light', '9752.A652.8.AQ85', '1C P 1H P 2C X P', ['2S', '3S', 'Pass']],
  ["takes a passed hand's double of 1NT as under an opening", 'Q95.J9542.Q6.QJ4', 'P P 1NT P P X XX', ['Pass', '2H']],
  ["takes opener's third suit as shape, not strength", 'Q42.A954.92.A986', '1D P 1H P 1S P 1NT P 2C P', ['Pass', '3C']],
])('a partner %s', (_, hand, calls, expected) => {
  const situation = { dealer: 'N', vul: 'All', auction: calls.replaceAll('P', 'Pass').split(' ') };
  expect(expected).toContain(chooseCall(bothPlay('sayc'), situation, parseHand(hand)).call);
});

test.each([
  ['1H 1NT P 3D', 'D', 5],
  ['1S X XX P 2S', 'S', 6],
  ['1D P 2C P 2D P 3C P 4D', 'D', 6],
])('the last bid of %s is not taken to show a freak', (calls, suit, length) => {
  expect(asking('two-over-one').meaning(calls).usual.lengths[suit][0]).toBe(length);
});

test('a strong notrump may run from a double without contradicting itself', () => {
  expect(asking('sayc').meaning('1NT P P X 2D').hcp).toEqual([15, 17]);
});
