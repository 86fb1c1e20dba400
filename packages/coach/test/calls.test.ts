import { callerAt, parseDeal, parseHand } from '@tenace/domain';
import { describe, expect, test } from 'vitest';
import { explainRobotCalls, hintCall, reviewCall } from '../src/index.ts';

const auctionOf = (calls) => calls.replaceAll('P', 'Pass').split(' ').filter(Boolean);

function viewOf(hand, calls, more = {}) {
  const auction = auctionOf(calls);
  const seat = callerAt('N', auction.length);
  return { seat, hand: parseHand(hand), dealer: 'N', vul: 'None', auction, scoring: 'imps', seed: 1, ...more };
}

const review = (hand, calls, call, more) => reviewCall({ ...viewOf(hand, calls, more), call });

describe('a verdict on a call', () => {
  test('gives the cost of a clear error, and the chance of the better contract', () => {
    const { verdict, better, sound, reason } = review('AKQJ85.K4.AQ8.72', '1S P 2S P', 'Pass');
    expect([verdict, better]).toEqual(['error', '4S']);
    expect(sound).toContain('4S');
    expect(sound).not.toContain('Pass');
    expect(reason).toMatch(/^Passing loses about \d IMPs: 4♠ makes on (about \d+%|nearly all) of the deals that fit/);
  });

  test.each([
    ['matchpoints', /loses about \d+% of a top/],
    ['rubber', /loses about \d+0 points/],
  ])('is counted as %s is scored', (scoring, words) => {
    expect(review('AKQJ85.K4.AQ8.72', '1S P 2S P', 'Pass', { scoring }).reason).toMatch(words);
  });

  test('does not blame a good call that is off the book', () => {
    const { verdict, system_call, reason } = review('AQT72.KT82.A972.', '1C P 1D 1S 2C 3S 4C', '4S');
    expect([verdict, system_call]).toEqual(['fine', 'Pass']);
    expect(reason).toMatch(/^4♠ is off the book, but does no worse here/);
  });

  test('does not blame either side of a close decision', () => {
    for (const call of ['Pass', '3S']) expect(review('AQJ85.K4.KJ83.72', '1S P 2S P', call).verdict).not.toBe('error');
  });

  test.each([
    ['a preempt', 'KQJ9852.4.J83.72', '', '4S'],
    ['an opening', 'KQ4.AQ8.K987.K32', '', '1D'],
    ['a preempt that was not made', '4.KQJ9852.J83.72', '1C', 'Pass'],
  ])('is silent on %s', (_, hand, calls, call) => {
    expect(review(hand, calls, call)).toMatchObject({ verdict: null, better: null, prospects: [] });
  });

  test('is stored as data, beside the system’s call', () => {
    const { finding, reason } = review('KQ4.AQ8.K987.K32', '', '1S');
    expect(finding).toMatchObject({ version: 1, call: '1NT', objection: { call: '1S', code: 'falls-short' } });
    expect(reason).toMatch(/^1NT is the system's call\..* 1♠ needs /);
  });

  test('never misdescribes the hand', () => {
    const hand = 'AKQJ.AKQJ.AK6.32';
    expect(review(hand, '', '2C')).toMatchObject({ system_call: '3NT', reason: expect.stringContaining('25–27 HCP') });
    expect(review(hand, '2C P 2D P', '3NT')).toMatchObject({
      system_call: '3NT',
      reason: expect.not.stringContaining('HCP'),
    });
  });
});

describe('a hint', () => {
  test("gives the system's call with its rule's reason", () => {
    expect(hintCall(viewOf('KQ4.AQ8.K9873.K2', ''))).toEqual({
      call: '1NT',
      reason: "1NT is the system's call. Notrump opening. 15–17 HCP, balanced.",
    });
  });

  test('gives the figures where there was a choice', () => {
    expect(hintCall(viewOf('AKQJ85.K4.AQ8.72', '1S P 2S P')).reason).toMatch(
      /^4♠ is the system's call\..* 4♠ makes on .* of the deals that fit\.$/,
    );
    expect(hintCall(viewOf('AQT72.KT82.A972.', '1C P 1D 1S 2C 3S 4C'))).toMatchObject({
      call: '4S',
      reason: expect.stringMatching(/^The book's call is Pass, but 4♠ gains about \d IMPs/),
    });
  });
});

test("a robot's reason is its judgement's, or the book's for a Beginner", () => {
  const deal = parseDeal('N:8.AQ5.K3.AQJT853 KJ953.J73.65.972 64.964.QJT84.K64 AQT72.KT82.A972.');
  const reason = (strategy, call) => {
    const auction = auctionOf(`1C P 1D 1S 2C 3S 4C ${call}`);
    return explainRobotCalls({ deal, dealer: 'N', vul: 'None', auction, scoring: 'imps', strategy, steps: [7] })[0]
      .reason;
  };
  expect(reason('expert', '4S')).toMatch(/^The book's call is Pass, but 4♠ gains/);
  expect(reason('baseline', 'P')).toMatch(/^Pass is the system's call/);
});
