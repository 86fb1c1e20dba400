import { expect, test } from 'vitest';
import { priorityPast } from '../src/systems/screens/reorder.ts';

test.each([
  [[300, 280, 250], 2, -1, 281],
  [[300, 280, 250], 0, 1, 279],
  [[300, 280, 250], 1, -1, 301],
  [[9, 8, 7], 2, -1, 8.5],
  [[9, 8, 7], 0, 1, 7.5],
  [[300, 280, 280], 2, -1, 281],
])('in %j, rule %i moves by %i to %d', (priorities, index, step, priority) => {
  expect(priorityPast(priorities, index, step)).toBe(priority);
});
