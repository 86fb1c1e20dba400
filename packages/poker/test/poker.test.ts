import { PACK } from '@tenace/domain';
import { loadPack } from '@tenace/rules';
import { expect, test } from 'vitest';
import { POKER, POKER_PACK, parsePokerHand, pokerContext, sampleHands } from '../src/index.ts';

const poker = loadPack(POKER, POKER_PACK);
const contextOf = (text) => pokerContext(parsePokerHand(text));
const ids = (rules) => rules.map((rule) => rule.id).join(' ');

test('all 2,598,960 hands give the known count of each class', () => {
  const counts = new Map();
  function deal(hand, from) {
    if (hand.length < 5) {
      for (let next = from; next < 52; next++) deal([...hand, PACK[next]], next + 1);
      return;
    }
    for (const { id } of poker.evaluate(pokerContext(hand)).applied) counts.set(id, (counts.get(id) ?? 0) + 1);
  }
  deal([], 0);
  expect(Object.fromEntries(counts)).toEqual({
    'straight-flush': 40,
    'four-of-a-kind': 624,
    'full-house': 3744,
    flush: 5108,
    straight: 10_200,
    'three-of-a-kind': 54_912,
    'two-pair': 123_552,
    pair: 1_098_240,
    'high-card': 1_302_540,
    'royal-bonus': 4,
    // Two, three or four aces, with the rest from the other 48 cards.
    'aces-bonus': 6 * 17_296 + 4 * 1128 + 48,
  });
});

test.each([
  ['S9 H9 D9 C9 S2', 'four-of-a-kind three-of-a-kind pair high-card', 'four-of-a-kind'],
  ['S9 H9 D9 C3 S2', 'three-of-a-kind pair high-card', 'three-of-a-kind'],
  ['S9 H2 D9 C9 S2', 'full-house three-of-a-kind two-pair pair high-card', 'full-house'],
  ['SA H2 D3 C4 S5', 'straight high-card', 'straight'],
  ['SQ HK DA C2 S3', 'high-card', 'high-card'],
  ['SA S2 S3 S4 S5', 'straight-flush flush straight high-card', 'straight-flush'],
  ['♠a, ♠k, ♠q, ♠j, ♠10', 'straight-flush flush straight high-card royal-bonus', 'straight-flush royal-bonus'],
  ['SA HA D3 C4 S5', 'pair high-card aces-bonus', 'pair aces-bonus'],
])('%s matches %s', (hand, matched, applied) => {
  const result = poker.evaluate(contextOf(hand));
  expect([ids(result.matched), ids(result.applied)]).toEqual([matched, applied]);
});

test('the context holds sorted ranks and the counts', () => {
  const context = contextOf('H2 SK D2 SA C9');
  expect(['ranks', 'rank_counts', 'suit_counts', 'sets'].map((name) => context.get(name))).toEqual([
    [14, 13, 9, 2, 2],
    [1, 1, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 2],
    [2, 1, 1, 1],
    [2, 1, 1, 1, 0],
  ]);
});

test('a pack can ask for cards of a suit or of a rank', () => {
  const load = (when) => loadPack(POKER, `format: 1\nrules: [{ id: a, when: ${when} }]`);
  const rules = load('{ of_a_suit: 4, of_rank: { rank: 10 } }');
  const hands = ['HT H2 H4 H6 S9', 'HT H2 H4 D6 S9', 'HJ H2 H4 H6 S9'];
  expect(hands.map((hand) => ids(rules.evaluate(contextOf(hand)).applied))).toEqual(['a', '', '']);
  expect(() => load('{ of_a_kind: 5 }')).toThrow('pack:2:37: Expected a whole number from 1 to 4.');
});

test('the sample holds real hands, one for each choice of ranks and longest suit', () => {
  const kinds = [...sampleHands()].map((hand) => {
    const context = contextOf(hand.join(' '));
    return `${context.get('ranks')} ${Math.max(...context.get('suit_counts'))}`;
  });
  // Five, four, three and two different ranks.
  expect(new Set(kinds).size).toBe(1287 * 4 + 2860 * 3 + 1716 * 2 + 312);
});

test.each([
  ['SA SK', 'A poker hand has 5 cards, not 2.'],
  ['SA SK SQ SJ sa', 'The hand holds ♠A twice.'],
  ['SA SK SQ SJ S1', '"S1" is not a card'],
])('%s is refused', (hand, message) => {
  expect(() => parsePokerHand(hand)).toThrow(message);
});
