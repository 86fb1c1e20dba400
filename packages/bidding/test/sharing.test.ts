import { expect, test } from 'vitest';
import { loadSystem } from '../src/index.ts';
import { BUILT_IN_FILES, withEdition } from '../src/packs/edition.ts';

const onSayc = (text) => ({ 'mine.yaml': `format: 1\nextends: sayc\n${text}` });

/** The ids of the rules that a system does not have from another. */
function unshared(source, other = 'sayc') {
  const theirs = new Set(loadSystem(other).rules);
  return [...new Set(loadSystem(source).rules.flatMap((rule) => (theirs.has(rule) ? [] : rule.outcome.source)))];
}

const namesIn = (condition) => [condition.name ?? [], ...condition.children.map(namesIn)].flat();

test('a changed rule is all that a system holds of its own, on an earlier edition too', () => {
  const mine = onSayc('rules: [{ id: open-club, priority: 231 }]');
  expect(unshared(mine)).toEqual(['open-club']);
  const [edition, plain] = [mine, 'sayc'].map((source) => withEdition(source, BUILT_IN_FILES));
  expect(unshared(edition, plain)).toEqual(['open-club']);
});

test('a changed condition brings the rules that reach it, however deep, and no others', () => {
  const reaching = loadSystem('sayc').rules.filter(({ condition }) => namesIn(condition).includes('stopped'));
  expect(reaching.length).toBeGreaterThan(0);
  expect(unshared(onSayc('conditions: { stopped: hcp >= 10 }'))).toEqual([
    ...new Set(reaching.map(({ outcome }) => outcome.source)),
  ]);
});

test('another card shares the rules that its conventions leave alone', () => {
  const own = unshared(onSayc('with: [texas]'));
  expect(own).toEqual(expect.arrayContaining([expect.stringContaining('texas')]));
  expect(own.length).toBeLessThan(100);
});
