import { bySeat, contractOf, formatDeal, masksOf, progressOf, sideOf } from '@tenace/domain';
import { layoutOf, sharedSolver } from '@tenace/solver';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { claimersView } from '../src/claims/claimers-view.ts';
import { hasLine } from '../src/claims/search.ts';
import { judgeClaim } from '../src/index.ts';
import { allLayouts, sureTricks } from './brute-force.ts';
import { boardOf, randomEnding } from './endings.ts';

const PATIENT = { proof: 60_000, counterexample: 60_000, sample: 60_000 };
const judge = (state, tricks, patience = PATIENT) => judgeClaim({ state, tricks, patience });
const verdict = (...claim) => judge(...claim).verdict;
const endings = (min, max) => fc.tuple(fc.nat(), fc.integer({ min, max })).map((each) => randomEnding(...each));

describe('7NT with twelve top tricks and a two-way finesse in clubs', () => {
  const queenWest = 'N:AKQ.432.5432.AJT JT9.JT98.T9.7652 432.AKQ.AKQJ.K98 8765.765.876.Q43';
  const queenEast = 'N:AKQ.432.5432.AJT JT9.JT98.T9.Q652 432.AKQ.AKQJ.K98 8765.765.876.743';
  const cashed = 'S5 SA S9 S2 SK ST S3 S6 SQ SJ S4 S7 H2 H8 HA H5 HK H6 H3 H9 HQ H7 H4 HT DA D6 D2 D9 DK D7 D3 DT';

  test('the guess is refused, with two layouts that owe nothing to the real one', () => {
    const ruling = judge(boardOf(queenWest, '7NT', cashed), 5);
    expect(ruling.verdict).toBe('unsafe');
    expect(ruling.layouts).toHaveLength(2);
    expect(judge(boardOf(queenEast, '7NT', cashed), 5)).toEqual(ruling);
  });

  test('the test on sampled layouts does not grant the guess either', () => {
    const unproved = { ...PATIENT, proof: 0, counterexample: 0 };
    expect(verdict(boardOf(queenWest, '7NT', cashed), 5, unproved)).toBe('doubtful');
    expect(verdict(boardOf(queenWest, '7NT', cashed), 4, unproved)).toBe('tested');
  });

  test('twelve top tricks are good at trick one', () => {
    expect(verdict(boardOf(queenWest, '7NT', 'S5'), 12)).toBe('proved');
  });

  test('Law 70A: a claim that cannot be checked in time is refused', () => {
    expect(verdict(boardOf(queenWest, '7NT', 'S5'), 11, { proof: 0, counterexample: 0, sample: 0 })).toBe('doubtful');
  });
});

test('a finesse that a show-out will mark is no guess', () => {
  // Only the jack of spades matters, and the ace reveals a 4-0 break either way.
  const deal = 'N:KT32.A32.A32.A32 J876.JT9.JT9.JT9 AQ954.KQ4.KQ4.KQ .8765.8765.87654';
  expect(verdict(boardOf(deal, '7NT', 'H5'), 13)).toBe('proved');
});

test('declarer may draw trumps and give up an ace', () => {
  const deal = 'N:T987.A32.KQJ.A32 32.JT9.A987.JT98 AKQJ6.KQ4.T32.KQ 54.8765.654.7654';
  const state = boardOf(deal, '6S', 'H5 H2 H9 HK');
  expect([verdict(state, 11), verdict(state, 12)]).toEqual(['proved', 'unsafe']);
});

test('declarer may knock out an ace at trick one, however long it is held up', () => {
  const deal = 'N:A32.A32.KQJT9.32 JT9.JT9.A87.JT98 K54.KQ4.432.AK54 Q876.8765.65.Q76';
  expect(verdict(boardOf(deal, '3NT', 'H5'), 11)).toBe('proved');
}, 30_000);

test("a defender's top trumps are good even before the lead", () => {
  const state = boardOf('N:T987.A32.KQJ.A32 32.JT9.A987.JT98 QJ654.KQ4.T32.KQ AK.8765.654.7654', '4S', '', {
    userPosition: 'W',
  });
  expect([verdict(state, 2), verdict(state, 3)]).toEqual(['proved', 'unsafe']);
});

test('on small endings the judge agrees with trying every card on every layout, and its layouts do sink the claim', () => {
  fc.assert(
    fc.property(endings(5, 15), (state) => {
      const possible = allLayouts(state);
      const sure = sureTricks(state, possible);
      expect(verdict(state, sure)).toBe('proved');
      if (sure === Math.ceil((52 - state.played.length) / 4)) return;
      const ruling = judge(state, sure + 1);
      expect(ruling.verdict).toBe('unsafe');
      expect(possible.map(formatDeal)).toEqual(expect.arrayContaining(ruling.layouts.map(formatDeal)));
      if (ruling.layouts.length > 0) expect(sureTricks(state, ruling.layouts)).toBeLessThanOrEqual(sure);

      const moved = possible.at(-1);
      const gone = (seat) => state.deal[seat].filter((card) => state.played.includes(card));
      expect(judge({ ...state, deal: bySeat((seat) => [...gone(seat), ...moved[seat]]) }, sure + 1)).toEqual(ruling);
    }),
    { numRuns: 200 },
  );
}, 120_000);

test('an accepted claim never exceeds the double-dummy tricks of any layout', () => {
  fc.assert(
    fc.property(endings(15, 22), (state) => {
      const contract = contractOf(state);
      const { turn, finished } = progressOf(contract, state.played);
      const left = 13 - finished.length;
      const tricksOn = (layout) => {
        const position = { ...layoutOf(state.deal, contract, state.played), holdings: masksOf(layout) };
        const tricks = sharedSolver().setUp(position).tricks();
        return sideOf(turn) === sideOf(state.userPosition) ? tricks : left - tricks;
      };
      const worst = Math.min(...allLayouts(state).map(tricksOn));
      expect(verdict(state, worst + 1, { ...PATIENT, counterexample: 0 })).toBe('unsafe');
    }),
    { numRuns: 60 },
  );
}, 120_000);

test('the rough search never finds a line that the exact one denies', () => {
  fc.assert(
    fc.property(endings(12, 24), (state) => {
      const { ending, pool } = claimersView({ ...state, userPosition: 'S' }, 0);
      let need = 0;
      while (hasLine({ ...ending, need: need + 1 }, pool.rough(), {})) need++;
      expect(hasLine({ ...ending, need }, pool, {})).toBe(true);
    }),
    { numRuns: 60 },
  );
}, 120_000);
