import fc from 'fast-check';
import { expect, test } from 'vitest';
import { declareFacts, HandContext, loadPack } from '../src/public.ts';

const facts = declareFacts([
  { name: 'a', type: 'number', label: 'a' },
  { name: 'b', type: 'number', label: 'b' },
  { name: 'flag', type: 'boolean', label: 'flag' },
]);
const game = { name: 'letters', facts };
const small = fc.integer({ min: 0, max: 4 });
const hands = fc.record({ a: small, b: small, flag: fc.boolean() });

// Each condition comes with its meaning in plain code, which owes nothing to the engine.
const leaves = fc.tuple(small, small).chain(([n, m]) =>
  fc.constantFrom(
    { when: 'flag', holds: (h) => h.flag },
    { when: `a ${n}-${n + m}`, holds: (h) => h.a >= n && h.a <= n + m },
    { when: `b ${n}+`, holds: (h) => h.b >= n },
    { when: `a != ${n}`, holds: (h) => h.a !== n },
    { when: `2 * a - ${n} < b + ${m}`, holds: (h) => 2 * h.a - n < h.b + m },
    {
      when: `a ${n} or not flag and b <= ${m}, a < 4`,
      holds: (h) => (h.a === n || (!h.flag && h.b <= m)) && h.a < 4,
    },
    { when: 'even', holds: (h) => h.a === h.b },
  ),
);
const { tree } = fc.letrec((tie) => {
  const parts = fc.array(tie('tree'), { maxLength: 3 });
  return {
    tree: fc.oneof(
      { maxDepth: 4 },
      leaves,
      parts.map((all) => ({ when: { all: all.map((p) => p.when) }, holds: (h) => all.every((p) => p.holds(h)) })),
      parts.map((any) => ({ when: { any: any.map((p) => p.when) }, holds: (h) => any.some((p) => p.holds(h)) })),
      tie('tree').map((part) => ({ when: { not: part.when }, holds: (h) => !part.holds(h) })),
    ),
  };
});
const packs = fc
  .array(
    fc.record({
      tree,
      priority: fc.integer({ min: 0, max: 2 }),
      enabled: fc.constantFrom(true, true, false),
      dominance_group: fc.constantFrom('x', 'y', undefined),
    }),
    { maxLength: 8 },
  )
  .map((rules) => rules.map(({ tree, ...rest }, index) => ({ id: `r${index}`, ...tree, ...rest })));

const load = (rules) => loadPack(game, JSON.stringify({ format: 1, conditions: { even: 'a = b' }, rules }));
const ids = (rules) => rules.map((rule) => rule.id);
const summary = (rules, hand) =>
  load(rules)
    .trace(HandContext.of(facts, hand))
    .map(({ rule, status, by }) => [rule.id, status, by?.id]);

test('compiled and traced results are equal, and are what the rules say', () => {
  fc.assert(
    fc.property(packs, hands, (rules, hand) => {
      const matches = rules.filter((rule) => rule.enabled && rule.holds(hand));
      const beats = (a, b) => a.priority > b.priority || (a.priority === b.priority && a.id < b.id);
      const applies = (rule) =>
        !rule.dominance_group || !matches.some((m) => m.dominance_group === rule.dominance_group && beats(m, rule));
      const [set, context] = [load(rules), HandContext.of(facts, hand)];
      const { matched, applied } = set.evaluate(context);
      const traced = (...statuses) =>
        set.trace(context).flatMap(({ rule, status }) => (statuses.includes(status) ? [rule] : []));
      expect(ids(matched).sort()).toEqual(ids(matches));
      expect(ids(applied).sort()).toEqual(ids(matches.filter(applies)));
      expect(traced('applied', 'dominated')).toEqual(matched);
      expect(traced('applied')).toEqual(applied);
      expect(set.winner('x', context)).toBe(applied.find((rule) => rule.dominanceGroup === 'x'));
    }),
    { numRuns: 200 },
  );
});

test("shuffling a pack's rules changes no result", () => {
  const shuffles = packs.chain((rules) =>
    fc.tuple(fc.constant(rules), fc.shuffledSubarray(rules, { minLength: rules.length })),
  );
  fc.assert(
    fc.property(shuffles, hands, ([rules, shuffled], hand) => {
      expect(summary(shuffled, hand)).toEqual(summary(rules, hand));
    }),
  );
});
