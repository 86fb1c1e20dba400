import { allSteps } from '@tenace/domain';
import { THEMES } from '@tenace/problems';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { afterRest, afterResults, UNRATED } from '../src/training/glicko.ts';
import { dayNumber } from '../src/training/log.ts';
import { lossesOn } from '../src/training/losses.ts';
import { rating } from '../src/training/ratings.ts';
import { scheduling } from '../src/training/repetition.ts';
import { themeRecords } from '../src/training/themes.ts';

const dayAt = (count) => new Date(Date.UTC(2027, 0, 1 + count)).toISOString().slice(0, 10);
const attempt = (fields) => ({ item: 'a', skill: 'lead', theme: null, rating: 1500, day: dayAt(0), ...fields });

test("the worked example in Glickman's paper", () => {
  const after = afterResults({ rating: 1500, deviation: 200, volatility: 0.06 }, [
    { rating: 1400, deviation: 30, isWon: true },
    { rating: 1550, deviation: 100, isWon: false },
    { rating: 1700, deviation: 300, isWon: false },
  ]);
  // The paper rounds each step.
  expect(after.rating).toBeCloseTo(1464.06, 1);
  expect(after.deviation).toBeCloseTo(151.52, 1);
  expect(after.volatility).toBeCloseTo(0.05999, 4);
});

test('a rest widens the doubt, but never beyond that of a newcomer', () => {
  const settled = { rating: 1700, deviation: 60, volatility: 0.06 };
  expect(afterRest(settled, 1).deviation).toBeCloseTo(Math.hypot(60, 0.06 * 173.7178));
  expect(afterRest(settled, -3)).toEqual(settled);
  expect(afterRest(settled, 10_000)).toEqual({ ...settled, deviation: UNRATED.deviation });
});

test("a rating counts its own skill's problems, each only when first met, and no error of the player's own", () => {
  const rated = allSteps(
    rating('lead', [
      attempt({ is_right: false }),
      attempt({ is_right: true, day: dayAt(1) }),
      attempt({ is_right: true, item: 'b', skill: 'defence' }),
      attempt({ is_right: true, item: 'error.c', rating: null }),
      attempt({ is_right: true, item: 'd', day: dayAt(1) }),
    ]),
  );
  expect(rated.map(({ attempt, before, after }) => [attempt.item, after.rating > before.rating])).toEqual([
    ['a', false],
    ['d', true],
  ]);
});

test('whatever answers a file holds, a rating is a number that moves the way of the answer, and a wait is of days', () => {
  const answers = fc.record({
    item: fc.nat(300).map(String),
    rating: fc.constantFrom(0, 1500, 4000),
    is_right: fc.boolean(),
    day: fc.constantFrom('0000-01-01', dayAt(0), dayAt(1), '9999-12-31'),
  });
  const holds = (given) => {
    const log = given.map(attempt);
    for (const { attempt, before, after } of allSteps(rating('lead', log)))
      expect((attempt.is_right ? 1 : -1) * (after.rating - before.rating)).toBeGreaterThan(-1e-6);
    for (const { due, last } of allSteps(scheduling(log)).values())
      expect(due === null || (Number.isInteger(due) && due > last)).toBe(true);
  };
  fc.assert(fc.property(fc.array(answers, { maxLength: 300, size: 'max' }), holds), { numRuns: 30 });
  holds(
    Array.from({ length: 5000 }, (_, count) => ({
      item: `${count}`,
      rating: 4000 * (count % 2),
      is_right: count % 2 === 1,
    })),
  );
});

/** The waits in days, when each answer is given on the day that it is due. */
function waitsAfter(answers, fields = {}) {
  const [log, waits] = [[], []];
  let day = 0;
  for (const is_right of answers) {
    log.push(attempt({ is_right, day: dayAt(day), ...fields }));
    const { due } = allSteps(scheduling(log)).get('a');
    waits.push(due && due - dayNumber(dayAt(day)));
    day += waits.at(-1);
  }
  return waits;
}

test('a miss comes back the next day, then ever less often until it is learnt', () => {
  expect(waitsAfter([true])).toEqual([null]);
  expect(waitsAfter([false, true, true, true, true])).toEqual([1, 2, 6, 17, null]);
  expect(waitsAfter([false, true, true, false]).at(-1)).toBe(1);
  expect(waitsAfter([true], { rating: null })[0]).toBeGreaterThan(1);
});

test('the themes most worth practising are those most missed of late, and then those not tried', () => {
  const [once, often, mastered, untried] = Object.keys(THEMES);
  const answers = (theme, count, is_right) => Array(count).fill(attempt({ theme, is_right }));
  const log = [
    ...answers(once, 1, false),
    ...[...answers(often, 5, false), ...answers(often, 3, true)],
    ...[...answers(mastered, 30, false), ...answers(mastered, 20, true)],
    ...answers('one that a later release lacks', 9, false),
  ];
  const problems = [once, often, mastered, untried].map((theme) => ({ theme }));
  expect(themeRecords(problems, log).map(({ theme }) => theme)).toEqual([often, once, untried, mastered]);
});

test('an error loses the IMPs between its score and the best, and bad luck loses none', () => {
  const auction = ['1S', 'Pass', '4S', 'Pass', 'Pass', 'Pass'];
  const board = { dealer: 'E', vul: 'EW', auction, double_dummy: [{ HA: 10 }, {}, {}, {}, { D2: 11 }, {}, { C2: 12 }] };
  const lead = { step: 6, seat: 'S', card: 'HA', verdict: 'error', cost: 1 };
  const decisions = [lead, { ...lead, step: 10, card: 'D2' }, { ...lead, step: 12, card: 'C2', verdict: 'unlucky' }];
  const calls = [
    { step: 1, verdict: 'error', loss: 9 },
    { step: 5, verdict: 'error', loss: 2.5 },
  ];
  // 620 made, against 100 for one down; then an overtrick of 30.
  expect(lossesOn({ ...board, calls, decisions }, 2)).toEqual([
    { skill: 'bidding', isError: true, imps: 2.5 },
    { skill: 'lead', isError: true, imps: 12 },
    { skill: 'defence', isError: true, imps: 1 },
    { skill: 'defence', isError: false, imps: 0 },
  ]);
  const declaring = { ...board, calls: [{ step: 0 }], decisions: [{ ...lead, seat: 'W', step: 7, card: 'H2' }] };
  expect(lossesOn({ ...declaring, double_dummy: [{}, { H2: 9 }] }, 0)).toEqual([
    { skill: 'declarer', isError: true, imps: 12 },
  ]);
});
