import { expect, test } from 'vitest';
import { asPattern, callsSoFar } from '../src/calls-so-far.ts';
import { checkPack, editPack, judgeFor, openPack, plainSituation } from '../src/index.ts';

test.each([
  ['', ''],
  ['start', ''],
  ['1S', '1S Pass'],
  ['1♠ - p', '1S Pass'],
  ['1H (1S)', '1H 1S'],
  ['(1H)', '1H'],
  ['(1H) (2H)', '1H Pass 2H'],
  ['1H 1S', '1H Pass 1S Pass'],
  ['1H 1S X', '1H 1S X'],
  ['1S Pass 2S Pass', '1S Pass 2S Pass'],
  ['1S Pass Pass', '1S Pass Pass'],
  ['1S P (X)', '1S Pass Pass X'],
])('the calls so far, typed as "%s", are %s', (text, calls) => {
  expect(callsSoFar(text).join(' ')).toBe(calls);
});

test('an auction that is over, or illegal, is refused', () => {
  expect(() => callsSoFar('1S Pass Pass Pass')).toThrow();
  expect(() => callsSoFar('2S (1H)')).toThrow(/1♥/);
});

test.each([
  ['1M Pass', '1M (Pass)'],
  ['... 4NT Pass', '... 4NT (Pass)'],
  ['1x X', '1x (X)'],
  ['1y 1x', '1y 1x'],
  ['P 1M', 'P 1M'],
  ['(1x) P', '(1x) P'],
  ['... X@takeout', '... X@takeout'],
])('a rule for %s is saved for %s', (text, saved) => {
  expect(asPattern(text)).toBe(saved);
});

const RULE = 'id: mine\nauction: 1S Pass\ncall: 7NT\n';

test('a rule that is written for 1S Pass is chosen there', () => {
  const files = editPack({ 'p.yaml': 'format: 1\nextends: sayc\n' }, { kind: 'rule', id: 'mine', text: RULE });
  const judge = judgeFor(openPack(files), plainSituation(callsSoFar('1S Pass')));
  expect(judge('KQ4.AQ8.K9873.J2', false).applied).toEqual(['mine']);
});

test('a file that has such a rule is told how to write it', () => {
  const pack = openPack({ 'p.yaml': `format: 1\nextends: sayc\nrules:\n  - ${RULE.replaceAll('\n', '\n    ')}` });
  expect(checkPack(pack, { deals: 1, seed: 1 }).map(({ message }) => message)).toContainEqual(
    expect.stringContaining('"1S (Pass)"'),
  );
});
