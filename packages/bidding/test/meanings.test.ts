import { expect, test } from 'vitest';
import { asking } from './asking.ts';

const sayc = asking('sayc');

// The checklist counts points with distribution, so a shapely hand may be two or three high-card points lighter.
test.each([
  ['P', 0, 12, {}],
  ['1S', 10, 21, { S: 5 }],
  ['1H', 10, 21, { H: 5 }],
  ['1D', 10, 21, { D: 3 }],
  ['1C', 10, 21, { C: 3 }],
  ['1NT', 15, 17, { S: 2, H: 2, D: 2, C: 2 }],
  ['2NT', 20, 21, { S: 2 }],
  ['3NT', 25, 27, { S: 2 }],
  ['2C', 20, 37, {}],
  ['2H', 5, 10, { H: 6 }],
  ['3S', 4, 10, { S: 7 }],
  ['1C P P', 0, 5, {}],
  ['1D P P', 0, 5, {}],
  ['1H P P', 0, 5, {}],
  ['1S P P', 0, 5, {}],
  ['1H P 2H', 5, 10, { H: 3 }],
  ['1H P 3H', 7, 12, { H: 3 }],
  ['1H P 1NT', 6, 10, {}],
  ['1H P 1S', 5, 37, { S: 4 }],
  ['1S P 2H', 10, 37, { H: 5 }],
  ['1S P 2NT', 10, 37, { S: 4 }],
  ['1S P 3NT', 15, 17, { S: 2 }],
  ['1D P 1NT', 6, 10, {}],
  ['1D P 2NT', 13, 15, {}],
  ['1D P 3NT', 16, 17, {}],
  ['1NT P 2D', 0, 37, { H: 5 }],
  ['1NT P 2NT', 8, 9, {}],
  ['1NT P 2C P 2S', 15, 17, { S: 4 }],
  ['1D P 1S P 1NT', 11, 14, {}],
  ['1D P 1S P 2NT', 18, 19, {}],
  ['1D P 1S P 2D', 10, 15, { D: 5 }],
  ['1D P 1S P 3D', 14, 17, { D: 6 }],
  ['1D P 1S P 2H', 14, 21, { D: 5, H: 4 }],
  ['1D P 1S P 2S', 10, 15, { S: 3 }],
  ['1D P 1S P 3S', 13, 16, { S: 4 }],
  ['1D P 1S P 4S', 15, 21, { S: 4 }],
  ['2C P 2D P 2NT', 22, 24, {}],
  ['1D 1S', 7, 17, { S: 5 }],
  ['1D 1NT', 15, 18, {}],
  ['1D 2D', 6, 37, { S: 5, H: 5 }],
  ['1S 2NT', 8, 37, { D: 5, C: 5 }],
  ['1D 1H X', 6, 37, { S: 4 }],
  ['1D X XX', 10, 37, {}],
])('%s shows %i to %i', (calls, min, max, lengths) => {
  const meaning = sayc.meaning(calls);
  expect(meaning.hcp).toEqual([min, max]);
  for (const [suit, length] of Object.entries(lengths)) expect(meaning.lengths[suit][0]).toBe(length);
});

test('a call denies the hands that a better rule would have taken', () => {
  expect(sayc.meaning('1NT P 2C P 2D').lengths).toMatchObject({ S: [2, 3], H: [2, 3] });
  expect(sayc.meaning('1NT P 2C P 2S').lengths.H[1]).toBe(3);
  expect(sayc.meaning('1H P 1NT').lengths).toMatchObject({ S: [0, 3], H: [0, 2] });
});

test.each([
  ['1NT', 'Notrump opening. 15–17 HCP, balanced.', false],
  ['1NT P 2D', 'Transfer to hearts. 5+ hearts. Forcing.', true],
  ['1S P 3S P 4NT P 5D', expect.stringMatching(/^One ace\./), true],
  ['1C P 4D', expect.stringMatching(/^The system gives this call no meaning here/), false],
])('%s reads well', (calls, text, alert) => {
  expect(sayc.meaning(calls)).toMatchObject({ text, alert });
});

test('a meaning gives one reason and the usual range, and keeps the promise and the other reasons apart', () => {
  expect(sayc.meaning('1H 1S')).toMatchObject({
    text: expect.stringMatching(/^Overcall\. Usually \d+–1[3-6] HCP, 5\+ spades\.$/),
    promise: '7–17 HCP, 5+ spades.',
  });
  expect(sayc.meaning('1H X').reasons).toEqual([expect.stringMatching(/^Takeout/), expect.stringMatching(/^Takeout/)]);
});

test('a description can take its number from the rule', () => {
  const text = 'format: 1\nextends: sayc\nrules: [{ id: open-1nt, description: "Balanced, {hcp} points" }]';
  expect(asking({ 'mine.yaml': text }).meaning('1NT').reasons).toEqual(['Balanced, 15–17 points.']);
});

test('when calls contradict each other, the oldest gives way', () => {
  const meaning = sayc.meaning('P P 1D P 3NT');
  expect(meaning.hcp).toEqual([16, 17]);
  expect(meaning.text).toContain('contradicts an earlier call');
});

test.each([
  ['1D P', 'K84.Q92.K73.J864', '2NT', '2NT needs 13 high-card points; you have 9.'],
  ['', 'AQ84.KQ2.K73.Q86', '1S', '1♠ needs 5 spades; you have 4.'],
  ['', 'AQ84.KQ2.K73.Q86', '1C', '1NT comes before 1♣ with this hand. Notrump opening.'],
  ['1S P 2NT P', 'AQ842.KJ9.K73.86', '3D', '3♦ needs at most 1 diamond; you have 3.'],
  ['1H P 1S P', 'Q8.KQ972.K73.Q86', 'P', 'Partner has forced, so you may not pass.'],
  ['1S', 'Q8.KQ972.K73.Q86', '1H', '1♥ is insufficient: a bid must be higher than 1♠.'],
])('after [%s], %s is told why not %s', (calls, hand, call, answer) => {
  expect(sayc.whyNot(calls, hand, call)).toBe(answer);
});
