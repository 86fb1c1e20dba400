import { expect, test } from 'vitest';
import { declareFacts, HandContext, loadPack } from '../src/index.ts';

const facts = declareFacts([
  { name: 'red', type: 'number', label: 'red cards' },
  { name: 'black', type: 'number', label: 'black cards' },
  { name: 'joker', type: 'boolean', label: 'a joker' },
]);
const game = { name: 'colours', facts };
const load = (text) => loadPack(game, { 'pack.yaml': `format: 1\n${text}` });

test('only the best match of a group applies, and the trace says why', () => {
  const rules = load(`
conditions:
  mostly-red: red > black
rules:
  - { id: some, when: red 1+, dominance_group: colour }
  - { id: most, when: [mostly-red, red + black 4-5], priority: 1, dominance_group: colour }
  - { id: wild, when: joker or black = 0 }
  - { id: plain, when: { not: joker } }`);
  const hand = new HandContext(facts, [3, 2, false]);
  expect(rules.evaluate(hand).applied.map((rule) => rule.id)).toEqual(['most', 'plain']);
  expect(rules.trace(hand).map(({ rule, status }) => `${rule.id} ${status}`)).toEqual([
    'most applied',
    'plain applied',
    'some dominated',
    'wild failed',
  ]);
});

test.each([
  ['rules:\n  - id: a\n    when: joker, blak 2', 'pack.yaml:4:18: Unknown fact "blak". Did you mean "black"?'],
  ['rules:\n  - id: a\n    when: joker > 2', 'pack.yaml:4:11: "joker" is a boolean fact'],
  ['rules:\n  - id: a\n  - id: a', 'pack.yaml:4:9: The id "a" is already used at pack.yaml:3.'],
  ['conditions:\n  a: b\n  b: a', 'circular: a → b → a'],
])('a broken pack is refused with its place: %#', (text, message) => {
  expect(() => load(text)).toThrow(message);
});
