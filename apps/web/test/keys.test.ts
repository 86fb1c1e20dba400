import { legalCalls } from '@tenace/domain';
import { expect, test } from 'vitest';
import { typeCall, typeCard } from '../src/table/keys.ts';

const typed = (type, keys, legal) => [...keys].reduce((draft, key) => type(draft, key, legal) ?? draft, {});

test.each([
  ['1N', '1NT'],
  ['1NT', '1NT'],
  ['2C', '2C'],
  ['2CD', '2D'],
  ['P', 'Pass'],
  ['X', 'X'],
  ['R', undefined],
  ['S', undefined],
  ['2C1C', undefined],
  ['2CR', undefined],
])('over 1♥, %s selects %s', (keys, call) => {
  expect(typed(typeCall, keys, legalCalls(['1H'])).call).toBe(call);
});

test.each([
  ['SA', 'SA HA HT', 'SA'],
  ['A', 'SA HA HT', undefined],
  ['A', 'HA HT', 'HA'],
  ['T', 'HA HT', 'HT'],
  ['10', 'HA HT', 'HT'],
  ['SA', 'HA HT', undefined],
])('%s, when %s may be played, chooses %s', (keys, legal, card) => {
  expect(typed(typeCard, keys, legal.split(' ')).card).toBe(card);
});
