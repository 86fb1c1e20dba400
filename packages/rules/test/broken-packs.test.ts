import { expect, test } from 'vitest';
import { declareFacts, loadPack, PackError } from '../src/public.ts';

const facts = declareFacts([
  { name: 'red', type: 'number', label: 'red cards' },
  { name: 'joker', type: 'boolean', label: 'a joker' },
  { name: 'back', type: 'text', label: 'the back', words: ['blue', 'green'] },
]);
const game = { name: 'colours', facts };
const load = (text) => loadPack(game, { 'p.yaml': `format: 1\n${text}` });
const rule = (fields) => `rules:\n  - { id: a, ${fields} }`;
const lines = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join('\n');
const nots = (count) => `${'{ not: '.repeat(count)}joker${' }'.repeat(count)}`;

test.each([
  ['an unknown fact', rule('when: redd 2'), 'p.yaml:3:20: Unknown fact "redd". Did you mean "red"?'],
  ['an unknown word', rule('when: back = blu'), '3:27: Unknown value of back "blu". Did you mean "blue"?'],
  ['an unknown kind', rule('when: { anyy: [] }'), '3:22: Unknown kind of condition "anyy". Did you mean "any"?'],
  ['an unknown field', rule('priorty: 1'), '3:14: Unknown field "priorty". Did you mean "priority"?'],
  ['a misspelt id', 'rules:\n  - ID: a', '3:5: Unknown field "ID". Did you mean "id"?'],
  ['another game', 'game: colors', '2:7: Unknown game "colors". Did you mean "colours"?'],
  ['a flag used as a number', rule('when: joker > 2'), '3:20: "joker" is a boolean fact, but a number is needed'],
  ['a word as a priority', rule('priority: high'), '3:24: Expected a number.'],
  ['a number in quotes', rule('priority: "1"'), '3:25: Write this number without quotes.'],
  ['a backward range', rule('when: red 5-2'), '3:24: The range 5-2 runs backwards.'],
  ['a field given twice', rule('id: b'), '3:14: The field "id" is given twice.'],
  ['a duplicate id', 'rules:\n  - id: a\n  - id: a', '4:9: The id "a" is already used at p.yaml:3.'],
  ['a circular name', 'conditions:\n  a: b\n  b: a', '4:6: The name "a" is circular: a → b → a.'],
  ['a circular alias', rule('when: &x [*x]'), '3:24: The alias "x" is circular.'],
  ['two documents', '---\nformat: 1', '2:1: A file holds one document'],
  ['broken YAML', 'rules: [', 'This is not valid YAML.'],
  [
    'an alias bomb',
    `conditions:\n  c0: &c0 joker\n${lines(12, (n) => `  c${n + 1}: &c${n + 1} [${`*c${n},`.repeat(9)}]`)}`,
    /p.yaml:\d+:\d+: The pack is over 5 MB/,
  ],
  [
    'a name bomb',
    `conditions:\n  c0: joker\n${lines(12, (n) => `  c${n + 1}: [${`c${n},`.repeat(9)}]`)}`,
    /p.yaml:\d+:\d+: The pack is over 5 MB/,
  ],
  ['33 levels', rule(`when: ${nots(32)}`), /3:244: This is nested more than 32 levels/],
  ['33 levels of names', `conditions:\n  c0: joker\n${lines(32, (n) => `  c${n + 1}: c${n}`)}`, '34:8: This is nested'],
  ['a million brackets', `rules: ${'['.repeat(1e6)}`, /2:\d\d: This is nested/],
  ['a million dashes', `rules:\n${'- '.repeat(1e6)}`, /3:\d{3}: This is nested/],
  ['too many bytes', `# ${'x'.repeat(5e6)}`, '1:1: The pack is over 5 MB'],
  ['too many rules', `rules:\n${lines(20_001, (n) => `- id: ${n}`)}`, '20003:3: The pack has more than 20000 rules.'],
])('%s is refused with its place and cause', (_, text, message) => {
  expect(() => load(text)).toThrow(message);
});

test('32 levels load', () => {
  expect(load(rule(`when: ${nots(31)}`)).rules).toHaveLength(1);
});

test('a fault is a PackError with its place as data', () => {
  const fault = expect.objectContaining({ place: { file: 'pack', line: 1, column: 9 } });
  expect(() => loadPack(game, 'format: 2')).toThrow(PackError);
  expect(() => loadPack(game, 'format: 2')).toThrow(fault);
});

test.each([
  ['a byte-order mark and CRLF', '\uFEFFformat: 1\r\nrules:\r\n  - id: a\r\n    when: red 1–2\r\n'],
  ['no-break spaces', 'format: 1\nrules:\n\u00A0\u00A0-\u00A0id: a\n\u00A0\u00A0\u00A0\u00A0when: red 1-2'],
  ['JSON with tabs', JSON.stringify({ format: 1, rules: [{ id: 'a', when: 'red 1-2' }] }, null, '\t')],
  ['an alias', 'format: 1\nname: &few red 1-2\nrules: [{ id: a, when: *few }]'],
])('a pack with %s loads as a clean one does', (_, text) => {
  expect(loadPack(game, text).rules.map(({ id, condition }) => [id, condition.describe()])).toEqual([
    ['a', '1–2 red cards'],
  ]);
});
