import { parseCalls, parseContract } from '@tenace/domain';
import { expect, it } from 'vitest';
import { themeOfCall } from '../src/themes/calls.ts';

/** "our 4S 70" ends in our 4♠, which makes 70% of the time. A last figure is how often it ends there. */
function destination(text) {
  const [whose, contract, makes, share = 100] = text.split(' ');
  return { contract: parseContract(contract), isOurs: whose === 'our', makes: Number(makes), share: Number(share) };
}

it.each([
  ['1S Pass 3S Pass', '4S', 'our 4S 65', 'our 3S 90', 'game'],
  ['1S Pass 3S Pass', '4C', 'our 4S 65 40', 'our 3S 90', null],
  ['1S Pass 3S Pass', '4S', 'our 4S 65 40', 'our 3S 90', 'game'],
  ['1S Pass 3S Pass', 'Pass', 'our 3S 70', 'our 4S 20', 'stop-low'],
  ['1S Pass 2S Pass', 'Pass', 'our 2S 80', 'our 3S 45', 'stop-low'],
  ['1S Pass 2S Pass', '3S', 'our 3S 80', 'our 2S 80', null],
  ['1S Pass 4S Pass', '6S', 'our 6S 75', 'our 4S 100', 'slam'],
  ['1S Pass 4S Pass', 'Pass', 'our 4S 95', 'our 6S 20', 'no-slam'],
  ['1S Pass 6S Pass', 'Pass', 'our 6S 95', 'our 7S 30', 'no-slam'],
  ['1S Pass 6S Pass', '6NT', 'our 6NT 95', 'our 6S 60', null],
  ['1S Pass 3NT Pass', '4S', 'our 4S 85', 'our 3NT 45', 'choice-of-game'],
  ['1D Pass 3NT Pass', '4D', 'our 4D 85', 'our 3NT 10', 'stop-low'],
  ['1S Pass 1NT Pass', '2S', 'our 2S 85', 'our 1NT 40', 'choice-of-part-score'],
  ['1S 2H 2S 3H', '3S', 'our 3S 65', 'their 3H 70', 'compete'],
  ['1S 2H 2S 4H', '4S', 'our 4S 10', 'their 4H 90', 'sacrifice'],
  ['1S 2H 2S 4H', '4S', 'our 4S 70', 'their 4H 90', 'compete'],
  ['1S 2H 2S 3H', '4S', 'our 4S 70', 'their 3H 60', 'game'],
  ['1S 2H 2S 4H', '4S', 'our 4S 10', 'their 4H 30', null],
  ['1S 2H 2S 4H', 'Pass', 'their 4H 30', 'our 4S 10', 'defend'],
  ['1S 2H 2S 4H', 'X', 'their 4H 10', 'their 4H 10', 'penalty-double'],
  ['Pass 3H X Pass', 'Pass', 'their 3H 10', 'our 3S 60', 'penalty-double'],
  ['1S 2H Pass 3H', 'X', 'our 3S 60', 'their 3H 60', 'compete'],
])('after %s, %s for %s in place of %s is %s', (calls, best, reached, other, theme) => {
  const destinations = [reached, other].map(destination);
  expect(themeOfCall({ dealer: 'S', auction: parseCalls(calls), best, natural: 'Pass', destinations })).toBe(theme);
});
