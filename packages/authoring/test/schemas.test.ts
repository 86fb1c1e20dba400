import { BUILT_IN_FILES } from '@tenace/bidding/edition';
import { POKER_PACK } from '@tenace/poker';
import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { openPack, PACK_SCHEMAS } from '../src/index.ts';

const ajv = new Ajv();
const faultsIn = (game, text) => (ajv.validate(PACK_SCHEMAS[game], parse(text)) ? [] : ajv.errors);

test('every built-in file fits its schema', () => {
  const packs = [
    ['poker', POKER_PACK],
    ['bridge', BUILT_IN_FILES],
  ];
  for (const [game, files] of packs) {
    for (const [name, text] of Object.entries(files)) expect(faultsIn(game, text), name).toEqual([]);
  }
});

test.each([
  ['poker', 'rules: [{ when: flush }]'],
  ['poker', 'rules: [{ id: a, priority: high }]'],
  ['poker', 'rules: [{ id: a, when: { all: [{ of_a_kind: 5 }] } }]'],
  ['poker', 'rules: [{ id: a, when: { every: [] } }]'],
  ['bridge', 'rules: [{ id: a, call: 1C, forcing: always }]'],
  ['bridge', 'rules: [{ id: a, call: 1C, outcome: 1 }]'],
  ['bridge', 'extends: precision'],
])('the %s schema and the loader both refuse %s', (game, fields) => {
  const text = `format: 1\ngame: ${game}\n${fields}`;
  expect(faultsIn(game, text)).not.toEqual([]);
  expect(() => openPack({ 'p.yaml': text })).toThrow(/^p.yaml:3:/);
});
