import { allSteps } from '@tenace/domain';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { jsonParts, parseRequest, parsingJson } from '../src/index.ts';

const LONG = 'a"\\,:]}'.repeat(8000);
const parse = (text, most = undefined) => allSteps(parsingJson(text, most));

/** What it gives as JSON, or nothing if it throws. */
function outcomeOf(read, text) {
  try {
    return JSON.stringify(read(text));
  } catch {
    return undefined;
  }
}

test('long JSON is written and read as the built-in functions do it, whatever is changed in it', () => {
  const small = fc.jsonValue({ maxDepth: 1 });
  const change = fc.tuple(fc.integer({ min: -40, max: 40 }), fc.nat(1), fc.constantFrom('', ...' ,:"[]{}\\0'));
  fc.assert(
    fc.property(small, small, fc.string(), change, (a, b, key, [at, cut, put]) => {
      const value = [a, { [key]: b, gone: undefined, ['__proto__']: [b, LONG, a], z: a }, b];
      const text = JSON.stringify(value);
      expect([...jsonParts(value)].join('') === text).toBe(true);
      const place = at < 0 ? text.length + at : at;
      for (const each of [text, text.slice(0, place) + put + text.slice(place + cut)])
        expect(outcomeOf(parse, each) === outcomeOf(JSON.parse, each)).toBe(true);
    }),
    { numRuns: 150 },
  );
});

test('a long text is read and written in several steps', () => {
  const value = Array(5).fill(LONG);
  expect([...parsingJson(JSON.stringify(value))].length).toBeGreaterThan(3);
  expect([...jsonParts(value)].length).toBeGreaterThan(3);
});

test('a long text with too many members, or too deep, is refused', () => {
  expect(() => parse(`[${Array(40_000).fill('{}')}]`, 5000)).toThrow('A list in the JSON is too long');
  expect(() => parse(`{${Array(20_000).fill('"a":0')}}`)).toThrow('An object in the JSON is too long');
  expect(() => parse('['.repeat(40_000) + ']'.repeat(40_000))).toThrow('nested too deeply');
});

test('a long request is checked only as far as its first fault, and a short one for three', () => {
  const schema = z.object({ items: z.array(z.string()) });
  const faultsIn = (count) => () => parseRequest(schema, { items: Array(count).fill(0) });
  expect(faultsIn(5000)).toThrow(/^"items.0" must be text.$/);
  expect(faultsIn(5)).toThrow('"items.2" must be text.');
});
