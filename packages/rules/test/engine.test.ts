import { expect, test } from 'vitest';
import {
  AndCondition,
  declareFacts,
  HandContext,
  LeafCondition,
  loadPack,
  NotCondition,
  OrCondition,
  parseCondition,
  RuleSet,
} from '../src/public.ts';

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

test('a tree built in code reports the values compared and the leaves that failed', () => {
  const [red, black, joker] = ['red 4+', 'black 2', 'joker'].map((phrase) => parseCondition(game, phrase));
  const condition = new AndCondition([new OrCondition([red, joker]), new NotCondition(black)]);
  const rules = new RuleSet([{ id: 'a', condition, outcome: 1, enabled: true, priority: 0 }]);
  const [{ failed, result }] = rules.trace(HandContext.of(facts, { red: 3, black: 2, joker: false }));
  expect(failed.map((leaf) => leaf.condition.describe())).toEqual([
    'at least 4 red cards',
    'a joker',
    'not exactly 2 black cards',
  ]);
  expect(result.children[0].children[0]).toMatchObject({ matched: false, values: { red: 3 } });
});

test('a game registers its own kind of leaf', () => {
  class Multiple extends LeafCondition {
    kind = 'red_multiple_of';
    facts = [facts[0]];
    constructor(step) {
      super();
      this.step = step;
    }
    compile = () => (context) => context.get('red') % this.step === 0;
    describe = () => `red cards in ${this.step}s`;
  }
  const leafKinds = [{ name: 'red_multiple_of', label: 'a multiple', read: (node) => new Multiple(node.number()) }];
  const rules = loadPack(
    { ...game, leafKinds },
    'format: 1\nrules: [{ id: a, when: { red_multiple_of: 2 }, outcome: [7] }]',
  );
  const outcomes = (red) => rules.evaluate(new HandContext(facts, [red, 0, false])).applied.map((rule) => rule.outcome);
  expect([4, 3].map(outcomes)).toEqual([[[7]], []]);
});

test('a context built by name is checked and read-only', () => {
  expect(() => HandContext.of(facts, { red: 1, black: 1 })).toThrow('The boolean fact "joker" cannot be undefined.');
  const { values } = HandContext.of(facts, { red: 1, black: 1, joker: true });
  expect(() => values.fill(0)).toThrow(TypeError);
});
