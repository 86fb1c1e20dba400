import { BRIDGE } from '@tenace/bidding';
import { BUILT_IN_FILES } from '@tenace/bidding/edition';
import { POKER_PACK } from '@tenace/poker';
import { parseCondition } from '@tenace/rules';
import * as parts from '@tenace/rules/parts';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { vocabularyOf } from '../src/index.ts';

const WORDS = { facts: vocabularyOf('bridge').facts, names: ['a', 'b', 'c', 'd'] };
const readWhen = (when) => parts.readWhen(when, WORDS);
const writeWhen = (tree) => parts.writeWhen(tree, WORDS);

test('a phrase becomes controls, bound as the engine binds it', () => {
  expect(readWhen('hcp 15-17, not balanced or M + partner.M >= 8 and M > oM')).toEqual({
    kind: 'all',
    parts: [
      { kind: 'range', facts: ['hcp'], min: 15, max: 17 },
      {
        kind: 'any',
        parts: [
          { kind: 'not', part: { kind: 'word', name: 'balanced' } },
          {
            kind: 'all',
            parts: [
              { kind: 'range', facts: ['M', 'partner.M'], min: 8 },
              { kind: 'phrase', text: 'M > oM' },
            ],
          },
        ],
      },
    ],
  });
});

test.each([
  ['hcp 12-14, balanced', 'hcp 12-14, balanced'],
  [['hcp 6+', 'spades 4', 'texture <= -1'], 'hcp >= 6, spades = 4, texture <= -1'],
  [{ not: { any: ['a', 'b'] } }, [{ not: 'a or b' }]],
  [{ any: ['a', ['b', 'c or d']] }, { any: ['a', 'b, c or d'] }],
  [{ of_a_kind: 3 }, [{ of_a_kind: 3 }]],
  ['hcp ≥ 12 and spades>4, card.jump_overcalls != weak', 'hcp >= 12, spades >= 5, not card.jump_overcalls = weak'],
  // Half-written tests keep their places, and spoil no other.
  ['hcp 15-14, balanced', 'hcp 15-14, balanced'],
  [
    ['hcp', 'spades >', 'balanced'],
    ['hcp', 'spades >', 'balanced'],
  ],
  [undefined, undefined],
])('%j is written back as %j', (when, written) => {
  expect(writeWhen(readWhen(when))).toEqual(written);
});

test.each(['spades + 1 >= 6', '12 <= hcp', 'not hcp != 3', 'hcp − 2 × aces < 4 or not balanced and kings 2+'])(
  '%s means the same to the engine when it is written back',
  (when) => {
    const meaning = (text) => parseCondition(BRIDGE, text).describe();
    expect(meaning(writeWhen(readWhen(when)))).toBe(meaning(when));
  },
);

test.each([
  ['bridge', BUILT_IN_FILES],
  ['poker', POKER_PACK],
] as const)('every built-in condition of %s is read, and survives the form', (game, texts) => {
  const files = Object.values(texts).map((text) => parse(text));
  const words = { facts: vocabularyOf(game).facts, names: files.flatMap((file) => Object.keys(file.conditions ?? {})) };
  const trees = files.flatMap((file) => file.rules ?? []).map((rule) => parts.readWhen(rule.when, words));
  expect(trees.length).toBeGreaterThan(5);
  expect(JSON.stringify(trees)).not.toMatch(/"text":"[^"]*(,| or | and )/);
  expect(trees.map((tree) => parts.readWhen(parts.writeWhen(tree, words), words))).toEqual(trees);
});
