import { readFileSync } from 'node:fs';
import { parseHand } from '@tenace/domain';
import { describe, expect, test } from 'vitest';
import { chooseCall } from '../src/index.ts';
import { asking } from './asking.ts';
import { bothPlay } from './auctions.ts';
import { cardOf } from './cards.ts';

// Calls that a person makes and no rule defines, and judgement that any club player has. The cases are model-labelled.

const ABSURD = readFileSync(new URL('fixtures/absurd-calls.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

test.each(ABSURD)('never: $group, with $hand', ({ hand, acceptable, ...situation }) => {
  expect(acceptable).toContain(chooseCall(bothPlay('sayc'), situation, parseHand(hand)).call);
});

describe.each([
  [
    'a control bid is neither passed nor raised',
    [
      ['sayc', '1H P 3H P 3S P', 'Q84.K972.A85.J87', '4D'],
      ['sayc', '1H P 3H P 4D P', 'Q84.KJ72.Q85.QJ7', '4H'],
      ['sayc', '1H P 4H P 5C P', '84.KJ972.Q85.J87', '5H'],
      ['sayc', '1D P 1H P 3H P 4C P', 'K4.AQ72.KQJ85.J8', '4D 4H 4NT'],
      ['sayc', '1S 2H 2S 3H 4C P', 'Q84.72.J853.KJ87', '4S'],
      ['sayc', '1D 1S P 3S P 4D P', 'Q842.72.J853.Q87', '4S'],
      ['sayc', '1NT P 2C P 2S P 4S P 5D P', 'KQ84.A72.85.K875', '5H 5S 6S'],
      ['sayc', '1NT P 2H P 3S P 4C P', 'KQ84.A72.AJ5.K87', '4D 4H 4S 4NT'],
      ['sayc', '1D P 3D P 4C P', 'K84.Q7.KJ853.Q87', '4D 4S 5D'],
      ['sayc', '1C P 1H P 2H P 3S P', 'Q84.KQ72.85.AJ87', '4C 4H'],
      ['two-over-one', '1S P 2C P 2D P 3S P 4C P 4D P 4H P', 'KQ4.872.K5.AQ875', '4S 4NT'],
      ['acol', '1H P 3H P 4C P', 'Q84.KJ72.K85.J87', '4D 4H'],
      ['sayc', '1S P 3S P 4C X P P', 'AKJ84.K2.K85.A87', '4D 4H 4S 4NT'],
    ],
  ],
  [
    'a cue bid is neither passed nor raised',
    [
      ['sayc', '1D 1H P 2D P', '84.KQJ72.Q853.87', '2H'],
      ['sayc', '1C 1S P P 2S P', '9842.J72.Q853.87', '2NT 3C 3D 3H'],
      ['sayc', '1H 2C 2H 3C 4C P', 'Q84.K72.J853.Q87', '4H'],
      ['sayc', '1D 1S X 2S 3S P', '84.KJ72.Q853.K87', '4C 4D 4H 5D'],
      ['sayc', '1S X P 2C P 2S P', '842.J72.Q8.J8753', '2NT 3C 3H'],
      ['sayc', '3D X P 4D P', 'AQ84.KJ72.8.KQ87', '4H 4S'],
    ],
  ],
  [
    '4NT and 5NT are answered',
    [
      ['sayc', '4S 4NT P', 'J42.Q42.87.QJT96', '5C'],
      ['sayc', '1D 4S P P 4NT P', 'J42.Q4.873.QJT96', '5C'],
      ['sayc', '3S X 4S 4NT P', '4.AQ72.KQ853.A87', '5D'],
      ['sayc', '1H P 2H P 4H 4NT P', 'J842.Q42.J96.872', '5C 5D'],
      ['sayc', '2NT P 3C P 3H P 5NT P', 'AQ4.KQ72.AQ5.K87', '6C 6D 6H 6NT'],
      ['sayc', '1S P 2C P 2S P 5NT P', 'AQJ842.K7.Q85.87', '6S 6NT 7S'],
      ['sayc', '1H P 3H P 5NT P', 'Q84.KJ72.K85.J87', '6H'],
      ['acol', '1NT P 5NT P', 'AQ4.K72.K853.J87', '6NT 7NT 6D'],
      ['two-over-one', '1S P 2D P 2H P 5NT P', 'AQJ84.KJ72.Q8.87', '6D 6H 6S 6NT'],
      ['sayc', '1C P 1S P 2NT P 4NT P', 'AQ4.KJ7.KQ5.A875', '6NT'],
      ['sayc', '2C P 2D P 4NT P', '8742.J72.A85.875', '5D'],
      ['two-over-one', '2C P 2D P 4NT P', '8742.J72.A85.875', '5D'],
    ],
  ],
  [
    'a 2NT that cannot be natural asks for a suit',
    [
      ['sayc', '1H P 2H P P 2NT P', 'J842.Q42.87.QJ96', '3C'],
      ['sayc', 'P 1S P 1NT 2NT P', 'J842.Q42.QJ96.87', '3D'],
      ['sayc', '1C P 1S 2NT P', 'J842.Q742.Q96.87', '3H'],
    ],
  ],
  [
    'five of the agreed major invites',
    [
      ['sayc', '1S P 3S P 5S P', 'KQ84.A72.J853.87', '6S'],
      ['sayc', '1S P 3S P 5S P', '8742.AQ2.KJ53.87', 'Pass'],
      ['sayc', '1S 2H 3S P 5S P', 'K874.2.KJ53.Q872', '6S'],
      ['sayc', '1S 2H 3S P 5S P', 'KQ84.J72.KJ53.87', 'Pass'],
    ],
  ],
  [
    'a low double of a raised suit is for takeout',
    [
      ['sayc', '1H P 2H P P X P', 'Q984.J92.K73.864', '2S'],
      ['sayc', '1D 1H 1S 2H X P', 'KJ84.92.J73.Q864', '2S 3C 3D'],
      ['sayc', '1S 2D P 3D X P', '84.J92.873.Q8642', '3H 3S 4C'],
      ['sayc', '1C 1S X 2S P P X P', '84.K92.A73.KQ864', '3C 3H'],
      ['sayc', 'P 1H 2C 2H P P X P', 'K42.982.J8732.64', '3C 3D'],
    ],
  ],
  [
    'no Blackwood with a void or two quick losers',
    [
      ['sayc', '1S P 3S P', 'AKQJ84.KQJ2.AQ3.', '4C 4D 4H 6S'],
      ['sayc', '1H P 3H P', 'AK.AKQJ84.KQJ.72', '3S 4D'],
      ['two-over-one', '1H P 3H P', 'AK.AKQJ84.KQJ.72', '3S 4D'],
      ['acol', '1S P 3S P', 'AKQ842.84.AKQ3.A', '4C 4D'],
    ],
  ],
  [
    'no sign-off with the values for slam',
    [
      ['sayc', '1S P 2C P 2D P', 'K4.AQ7.AK5.AKJ83', '2H 3C 4NT 6NT'],
      ['sayc', '1D P 1H P 1NT P', 'AQ4.AKJ7.KQ5.A83', '6NT 7NT 4NT 4C'],
      ['two-over-one', '1H P 2C P 2H P', 'AQ4.7.AKJ5.AKQ83', '2S 3C 3D 6NT 4NT 2NT'],
      ['acol', '1H P 2C P 2H P', 'AQ4.7.AKJ5.AKQ83', '2S 3C 3D 6NT 4NT'],
      ['sayc', '1C P 1S P 2C P', 'AKQ4.AK7.KQ5.Q83', '2D 2H 4NT 6NT 6C'],
    ],
  ],
  [
    'no selling out with support or extras',
    [
      ['sayc', '1D 1S 2H 4S', '.KQ84.AKJ853.K72', '5H X'],
      ['sayc', '1D P 1S 4H', 'KQ84..AKJ85.QJ72', '4S'],
      ['sayc', '1H P 1S 2D', 'K4.AKJ85.A72.KJ2', 'X 2NT 3D 3NT'],
      ['sayc', '1C P 1D 1H', 'AQ84.7.AQ5.AKJ72', 'X 1S 2S 2H'],
      ['sayc', '1D P 1H 2S', '84.AQ7.AKJ85.AJ2', 'X 3S 3H 3D'],
      ['sayc', '1S 2H 2S 4H', 'AKJ842.7.AQ53.K2', '4S'],
      ['sayc', '1H 2D P 3D', 'AQ4.AKJ852.7.KJ2', 'X 3H'],
      ['two-over-one', '1H 1S 4H', 'QJ84.7.K8532.J72', '4S'],
    ],
  ],
  [
    'a trump stack doubles',
    [
      ['sayc', '1H P 2H P 3H P 4H', 'A84.KQJ9.A72.852', 'X'],
      ['sayc', '1NT P 2C P 2S P 4S', 'QJT98.A4.A72.852', 'X'],
      ['sayc', '1D P 2D P 5D', 'A84.A52.KQJ.8532', 'X'],
    ],
  ],
  [
    'business doubles and redoubles stand',
    [
      ['sayc', '1NT 2H X P', 'AQ4.K8.KJ52.QJ73', 'Pass'],
      ['acol', '1NT X XX P', 'AQ4.K83.QJ52.J73', 'Pass'],
      ['sayc', '1S P 2S P 4S X XX P', 'Q84.K83.QJ52.873', 'Pass'],
    ],
  ],
  [
    'raises to game',
    [
      ['sayc', '1S P', 'KQ84.A9732.J863.', '2NT 4S'],
      ['sayc', '1S P 4D P', 'AQJ84.K83.KJ5.87', '4S'],
      ['sayc', '1NT P 4H P', 'AQ4.K8.KJ52.QJ73', 'Pass'],
    ],
  ],
])('%s', (_, cases) => {
  test.each(cases)('%s: after %s, %s', (card, calls, hand, acceptable) => {
    expect(acceptable.split(' ')).toContain(asking(cardOf(card)).call(calls, hand));
  });
});
