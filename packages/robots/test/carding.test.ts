import { holdingOf } from '@tenace/domain';
import { describe, expect, test } from 'vitest';
import { expertCard, mctsCard } from '../src/index.ts';
import { ask, defendingWith, NOTRUMP, position, SPADES, shareOf } from './positions.ts';

const DUMMY = 'KQ4.763.AQ2.T987';
const UPSIDE_DOWN = { attitude: 'upside-down', count: 'upside-down' };

const played = (carding, view) => expertCard(ask(view, defendingWith(carding)));

/** How much likelier something is after one card of partner's than after another. */
function evidence(carding, viewAfter, [card, other], isTrueOf) {
  const chanceAfter = (each) => shareOf({ ...viewAfter(each), ...defendingWith(carding) }, isTrueOf, 64);
  return chanceAfter(card) - chanceAfter(other);
}

describe('attitude', () => {
  test.each([
    [{}, '532.Q542.J54.653', 'H5'],
    [{}, '532.542.J54.6532', 'H2'],
    [UPSIDE_DOWN, '532.Q542.J54.653', 'H2'],
    [UPSIDE_DOWN, '532.542.J54.6532', 'H5'],
  ])('with %j is given from %s by the %s', (carding, hand, card) => {
    const view = position(SPADES, hand, DUMMY, 'HA H3');
    expect([played(carding, view), mctsCard(ask(view, { ...defendingWith(carding), samples: 100 }))]).toEqual([
      card,
      card,
    ]);
  });

  test.each([
    [{}, ['H8', 'H2']],
    [UPSIDE_DOWN, ['H2', 'H8']],
  ])('with %j is read', (carding, cards) => {
    const after = (card) => position(SPADES, '72.AK94.J83.8654', 'KQ4.T63.AQ2.T972', `HA H3 ${card} H5`);
    expect(evidence(carding, after, cards, ({ E }) => E.includes('HQ'))).toBeGreaterThan(0.2);
  });
});

describe('count', () => {
  test.each([
    [{}, '532.942.54.QJ532', 'D5'],
    [{}, '532.942.543.QJ53', 'D3'],
    [UPSIDE_DOWN, '532.942.54.QJ532', 'D4'],
    [UPSIDE_DOWN, '532.942.543.QJ53', 'D5'],
  ])('with %j is given from %s by the %s', (carding, hand, card) => {
    expect(played(carding, position(NOTRUMP, hand, DUMMY, 'S6 SK S2 S7 DA'))).toBe(card);
  });

  test.each([
    [{}, ['D8', 'D2']],
    [UPSIDE_DOWN, ['D2', 'D8']],
  ])('with %j is read', (carding, cards) => {
    const after = (card) => position(NOTRUMP, '62.JT82.A76.QT96', '543.765.KQJT9.43', `SJ S3 S2 SA D4 ${card} DK`);
    expect(evidence(carding, after, cards, ({ W }) => holdingOf(W, 'D').length % 2 === 0)).toBeGreaterThan(0.2);
  });
});

describe('a lead from length', () => {
  test.each([
    ['fourth-best', 'H4'],
    ['third-and-fifth', 'H2'],
    ['second-and-fourth', 'H4'],
  ])('under %s is the %s', (leads, card) => {
    expect(played({ leads }, position(NOTRUMP, 'A7.KJ742.Q83.J54'))).toBe(card);
  });

  test('from small cards is the second highest under second-and-fourth', () => {
    expect(played({ leads: 'second-and-fourth' }, position(NOTRUMP, 'A7.86432.A83.K54'))).toBe('H6');
  });

  const chanceAfter = (leads, card, isTrueOf) =>
    shareOf(
      { ...position(NOTRUMP, '532.A93.J54.QJ32', 'KQ4.T6.AQ32.T987', `${card} H6`), ...defendingWith({ leads }) },
      ({ W }) => isTrueOf(holdingOf(W, 'H')),
      64,
    );

  test('of a deuce shows four under fourth-best, and an odd number under third-and-fifth', () => {
    expect(chanceAfter('fourth-best', 'H2', ({ length }) => length === 4)).toBeGreaterThan(0.6);
    expect(chanceAfter('third-and-fifth', 'H2', ({ length }) => length % 2 === 1)).toBeGreaterThan(0.6);
  });

  test('of a deuce promises an honour under second-and-fourth, and a seven often denies one', () => {
    const hasHonour = ([top]) => 'KQJ'.includes(top[1]);
    const bySeven = (leads) => chanceAfter(leads, 'H7', hasHonour);
    expect(chanceAfter('second-and-fourth', 'H2', hasHonour)).toBeGreaterThan(0.85);
    expect(bySeven('second-and-fourth')).toBeLessThan(bySeven('fourth-best') - 0.1);
  });
});

describe('the lead from ace-king', () => {
  test.each([
    ['ace', 'HA'],
    ['king', 'HK'],
  ])('is the %s', (agreed, card) => {
    expect(played({ 'ace-king': agreed }, position(SPADES, '72.AKJ4.J83.8654'))).toBe(card);
  });

  test.each([
    ['ace', 'HA', 'HK', true],
    ['king', 'HA', 'HK', false],
    ['ace', 'HK', 'HA', false],
    ['king', 'HK', 'HA', true],
  ])('is read: with the %s agreed, that the %s comes with the %s is %s', (agreed, lead, other, isLikely) => {
    const view = {
      ...position(SPADES, '532.Q542.J54.653', DUMMY, `${lead} H3`),
      ...defendingWith({ 'ace-king': agreed }),
    };
    expect(shareOf(view, ({ W }) => W.includes(other), 64) > 0.7).toBe(isLikely);
  });
});

describe('the first discard', () => {
  // East is out of clubs, and has the ace of one major.
  const SOLID = 'KQ.KQ.KQJ2.KQJT9';
  const discardFrom = (hand, carding) => played(carding, position(NOTRUMP, hand, SOLID, 'C2 C9'));
  const [SPADE_ACE, HEART_ACE] = ['A765432.65432.3.', '65432.A765432.3.'];

  test.each([
    [{}, SPADE_ACE, ['S7', 'H2']],
    [UPSIDE_DOWN, SPADE_ACE, ['S2', 'H6']],
    [{ discards: 'lavinthal' }, SPADE_ACE, ['H6']],
    [{ discards: 'lavinthal' }, HEART_ACE, ['S6']],
    [{ discards: 'lavinthal' }, '65432.765432.A3.', ['S2', 'H2']],
    [{ discards: 'odd-even' }, SPADE_ACE, ['S7', 'H6']],
    [{ discards: 'odd-even' }, '65432.765432.A3.', ['S2', 'H2']],
  ])('with %j from %s is one of %j', (carding, hand, cards) => {
    expect(cards).toContain(discardFrom(hand, carding));
  });

  test.each([
    [{}, ['S8', 'S2']],
    [UPSIDE_DOWN, ['S2', 'S8']],
    [{ discards: 'lavinthal' }, ['H8', 'S8']],
    [{ discards: 'lavinthal' }, ['H8', 'H2']],
    [{ discards: 'odd-even' }, ['S3', 'S2']],
  ])('with %j is read, as showing the ♠A more by the first of %j', (carding, cards) => {
    const after = (card) => position(NOTRUMP, 'T9.T9.T98.A87654', SOLID, `CA C9 ${card} C2`);
    expect(evidence(carding, after, cards, ({ E }) => E.includes('SA'))).toBeGreaterThan(0.1);
  });
});

describe('false cards', () => {
  const choices = (view) =>
    [...new Set([1, 2, 3, 4, 5, 6, 7, 8].map((seed) => expertCard(ask(view, { seed, samples: 4 }))))].sort();

  test('declarer leads any of equal cards, and the seed says which', () => {
    const view = position(SPADES, 'AKQJT9.A72.K3.32', '432.K63.AQ2.T987', 'HQ H3 H4 HA');
    expect(choices(view).length).toBeGreaterThan(2);
    expect(choices(view)).toEqual(choices(view));
  });

  test('declarer wins with the king from ace-king at notrump, and with the ace in a suit', () => {
    expect(choices(position(NOTRUMP, 'AJ32.AK.K43.Q432', DUMMY, 'H4 H3 HQ'))).toEqual(['HK']);
    expect(choices(position(SPADES, 'AJ532.AK.K43.432', DUMMY, 'H4 H3 HQ'))).toEqual(['HA']);
  });

  test('a defender drops either honour from a bare queen-jack, but plays the lower in third hand', () => {
    expect(choices(position(SPADES, 'QJ.9842.543.6532', 'K54.763.AQ2.T987', 'D6 DA D3 D7 SK'))).toEqual(['SJ', 'SQ']);
    expect(choices(position(SPADES, '9832.QJ.543.6532', DUMMY, 'H4 H3'))).toEqual(['HJ']);
  });
});
