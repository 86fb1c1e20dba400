import { expect, it } from 'vitest';
import { fallbackWords } from '../src/table/fallback-words.ts';

it.each([
  [[], ''],
  [['baseline'], '1 robot move made by a Beginner'],
  [['random', 'baseline', 'baseline'], '2 robot moves made by a Beginner, and 1 robot move made at random'],
])('tells of %j', (made, words) => {
  expect(fallbackWords({ fallback_moves: made.map((by, step) => ({ step, by })) })).toBe(words);
});
