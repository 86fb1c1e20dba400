import { BUILT_IN_FILES } from '@tenace/bidding/edition';
import { POKER_PACK } from '@tenace/poker';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { readWhen, writeWhen } from '../src/systems/form/parts.ts';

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
  [undefined, undefined],
])('%j is written back as %j', (when, written) => {
  expect(writeWhen(readWhen(when))).toEqual(written);
});

test('every built-in condition survives the form', () => {
  const files = [...Object.values(BUILT_IN_FILES), ...Object.values(POKER_PACK)];
  const trees = files.flatMap((text) => parse(text).rules ?? []).map((rule) => readWhen(rule.when));
  expect(trees.length).toBeGreaterThan(100);
  expect(trees.map((tree) => readWhen(writeWhen(tree)))).toEqual(trees);
});
