import { formatDeal, formatHand, parseHand } from '@tenace/domain';
import { expect, test } from 'vitest';
import { typedHand } from '../src/bridge/typed-cards.ts';
import { typedDeal } from '../src/deals/typed-deal.ts';

test.each([
  'AKxxx.-.Q10xx.J9xx',
  'akxxx none q10xx j9xx',
  'AK432 — QT32 J932',
  'A K x x x, Void, Q 10 x x, J 9 x x',
  '♠AKxxx ♥None ♦Q10xx ♣J9xx',
  '♠️ A K x x x  ♦️ Q 10 x x  ♣️ J 9 x x',
  'S: AKxxx, H: -, D: QTxx, C: J9xx',
  'AKxxx--QTxx-J9xx',
])('a hand may be typed as %s', (text) => {
  expect(formatHand(parseHand(typedHand(text)))).toBe('AK432..QT32.J932');
});

const dealOf = (hands) => formatDeal(typedDeal((seat, suit) => hands[seat]?.['SHDC'.indexOf(suit)] ?? ''));

test('in a deal, each x is a different card that no hand names, and a field may hold a whole hand', () => {
  const hands = {
    N: ['♠ A K x x x', 'None', 'q10xx', 'J9xx'],
    E: ['♠Qxx ♥AKxxx ♦Axx ♣Kx'],
    S: ['J 2', 'QJxxx', 'Kxx', 'A x x'],
  };
  expect(dealOf(hands)).toBe('N:AK753..QT52.J952 Q64.AK642.A63.K3 J2.QJ753.K74.A64 T98.T98.J98.QT87');
});

test.each([
  [{ N: ['AKz'] }, `North's spades: "z" is not a rank`],
  [{ N: ['xxxxx'], E: ['xxxxx'] }, "more x's in spades"],
])('a deal of %j is refused', (hands, cause) => {
  expect(() => dealOf(hands)).toThrow(cause);
});
