import { openPack, outlineOf } from '@tenace/authoring';
import { writeWhen } from '@tenace/rules/parts';
import { expect, test } from 'vitest';
import { conditionWords } from '../src/systems/condition-words.ts';
import { withoutBlanks } from '../src/systems/form/blank-tests.ts';
import { freeName } from '../src/systems/library/free-name.ts';
import { auctionsOf, titleOf } from '../src/systems/words.ts';

const files = {
  'p.yaml': 'format: 1\nextends: sayc\nconditions:\n  opening_values: hcp >= 11 or hcp 9-10 and not balanced\n',
};
const outline = outlineOf(openPack(files), files);

test('a changed term is put in words', () => {
  expect(outline.changedTerms.map(({ name, when }) => [name, conditionWords(outline, when)])).toEqual([
    ['opening_values', '11+ high-card points or (9–10 high-card points and not a balanced hand)'],
  ]);
});

test('no rule is described in its own notation', () => {
  const lines = outline.chapters
    .flatMap(({ rules }) => rules)
    .map((line) => `${auctionsOf(line)}: ${titleOf(outline, line.id)}`);
  expect(lines.length).toBeGreaterThan(500);
  expect(lines.filter((line) => /\d(o?[Mm]|[xyzCDHS])\b|[{@]/.test(line))).toEqual([]);
});

test('an emptied range or formula is no test', () => {
  const emptied = { kind: 'range', facts: ['hcp'] };
  const written = (kind, ...parts) =>
    writeWhen(withoutBlanks({ kind, parts }), { names: [], facts: outline.vocabulary.facts });
  expect(written('all', emptied, { ...emptied, facts: ['spades'], min: 0 })).toBe('spades >= 0');
  expect(
    written('any', { kind: 'not', part: emptied }, { kind: 'all', parts: [{ kind: 'phrase', text: ' ' }] }),
  ).toBeUndefined();
});

test('a name that is taken gets a number, within the longest length', () => {
  expect(freeName('Acol', ['Acol', 'Acol 2'])).toBe('Acol 3');
  expect(freeName('a'.repeat(80), ['a'.repeat(80)])).toBe(`${'a'.repeat(78)} 2`);
});
