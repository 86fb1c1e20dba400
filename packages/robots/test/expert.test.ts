import { chooserOf, contractOf, legalCards, parseCalls, parseDeal, phaseOf, seatView, suitOf } from '@tenace/domain';
import { sharedSolver, solveCards } from '@tenace/solver';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { anyHistory, cardsOf } from '../../domain/test/arbitraries.ts';
import { worthOf } from '../src/expert/worth.ts';
import { analyseCards, expertCard } from '../src/index.ts';
import { ask, dealOf, NOTRUMP, position, SPADES } from './positions.ts';

const GRAND_SLAM = '2C P 2D P 7NT P P P';
const DUMMY = 'KQ4.763.AQ2.T987';

const MARKED_FINESSE = position(
  GRAND_SLAM,
  'AKQ.AKQ.AKQ.KT32',
  '432.432.5432.AQ4',
  'SJ S2 S5 SA C2 C5 CA C6 CQ C7 C3 H5 C4 C8',
);

describe('declarer', () => {
  test('takes a marked finesse, and knows that it is best', () => {
    const { card, reason, evaluation } = analyseCards(ask(MARKED_FINESSE));
    expect([card, reason.kind]).toEqual(['CT', 'best']);
    expect([evaluation.chanceOfMaking('CT'), evaluation.expectedTricks('CT')]).toEqual([
      expect.closeTo(1),
      expect.closeTo(13),
    ]);
    expect(evaluation.difference('CT', 'CK', evaluation.makes).mean).toBeGreaterThan(0.7);
  });

  test('holds up an ace', () => {
    const view = position(NOTRUMP, 'AK3.A72.QJT9.K52', 'Q42.63.K8765.AQ3', 'HK H3 H4 H2 HQ H6 H5');
    expect(expertCard(ask(view, { samples: 40 }))).toBe('H7');
  });

  test('tries to steal the ninth trick before cashing the other eight', () => {
    // Once they are in, the defenders run the spades.
    const view = position(NOTRUMP, 'A2.KJT5.AKQJ.432', '43.Q432.5432.AKQ', 'SK S3 S5 S2 SQ S4 S6 SA');
    const { card, evaluation } = analyseCards(ask(view, { samples: 24 }));
    expect(evaluation.chanceOfMaking(card)).toBeLessThan(0.5);
    expect(suitOf(card)).toBe('H');
  });

  test.each([
    ['Q5432.AK3.A32.A5', 'A876.Q42.KQ4.K43', '6S'],
    ['AKT2.AK3.A32.AQ2', '9543.Q42.KQ4.K43', '6S'],
    ['KJ32.AK3.A32.AQ2', 'A954.Q42.KQ4.K43', '6NT'],
  ])('gets on with the spades in place of cashing a side winner from %s', (hand, dummy, slam) => {
    const view = position(`1S P 3S P ${slam} P P P`, hand, dummy, 'HJ H2 H5 HA');
    expect(suitOf(expertCard(ask(view, { samples: 48 })))).toBe('S');
  });

  test('cashes side winners before trumps when a loser must go at once', () => {
    const view = position(SPADES, 'KQJT98.432.K2.K2', '7654.A65.AQ3.QJ4', 'HK HA H7 H2');
    expect(expertCard(ask(view, { samples: 24 }))).toBe('D3');
  });

  test('counts the hand before a two-way finesse for the contract', () => {
    const view = position(GRAND_SLAM, 'AKQ.AK4.AKQ.AJ98', '432.Q32.432.KT32', 'SJ S2 S5 SA');
    expect(suitOf(expertCard(ask(view, { samples: 48 })))).not.toBe('C');
  });

  test('does not count on guessing a two-way finesse', () => {
    const spades = 'S5 S2 S6 SA SK S7 S3 S8 SQ S9 S4 ST';
    const reds = 'HA H6 H2 H7 HK H8 H3 H9 HQ HT H4 HJ DA D5 D2 D6 DK D7 D3 D8 DQ D9 D4 DT';
    const view = position(GRAND_SLAM, 'AKQJ.AKQ.AKQ.AJ2', '432.5432.432.KT3', `${spades} ${reds} SJ DJ H5 C4`);
    const { evaluation } = analyseCards(ask(view, { samples: 100 }));
    const slam = evaluation.worth(13) - evaluation.worth(12);
    expect(evaluation.estimate('C2', evaluation.makes).mean).toBe(1);
    expect(evaluation.chanceOfMaking('C2')).toBeLessThan(0.85);
    expect(evaluation.guessCosts.get('C2') / slam).toBeGreaterThan(0.15);
    expect(evaluation.guessCosts.get('C2') / slam).toBeLessThanOrEqual(0.5);
    // Cashing the ace settles which way the finesse is taken, so no guess is left.
    expect(evaluation.guessCosts.get('CA')).toBe(0);
  });
});

describe('a defender', () => {
  test.each([
    ["returns partner's suit", NOTRUMP, '532.A92.J54.QJ32', DUMMY, 'H4 H3 HA H5', 'H9'],
    [
      'gives a ruff, asking for a heart',
      SPADES,
      '532.AK2.954.A532',
      DUMMY,
      'C4 C7 CA C6 C2 CK S6 C8 H4 H3 HK H5',
      'C5',
    ],
    [
      'gives a ruff, asking for a diamond',
      SPADES,
      '532.A92.K54.A532',
      DUMMY,
      'C4 C7 CA C6 C2 CK S6 C8 H4 H3 HA H5',
      'C3',
    ],
    ['signals for a ruff that is not yet certain', SPADES, 'A32.A92.95.A9643', 'KQ4.T63.AQ2.KQJT', 'C2 CT CA C5', 'C9'],
    ['keeps a doomed king', SPADES, '532.9842.K4.6532', 'KQ4.763.AQJT9.87', 'S6 SK S2 S7 DA', 'D4'],
    ['follows with the lowest of equals', NOTRUMP, '532.QJT.J54.6532', DUMMY, 'H4 H3', 'HT'],
  ])('%s', (_, calls, hand, dummy, played, card) => {
    expect(expertCard(ask(position(calls, hand, dummy, played)))).toBe(card);
  });

  test('leads the top of a sequence', () => {
    expect(expertCard(ask(position(NOTRUMP, '742.KQJT9.A83.54'), { samples: 4 }))).toBe('HK');
  });

  test('names the agreement that broke a tie', () => {
    const view = position(NOTRUMP, '532.942.54.QJ532', DUMMY, 'S6 SK S2 S7 DA');
    expect(analyseCards(ask(view, { samples: 1 })).reason).toEqual({
      kind: 'agreement',
      agreement: 'count',
      signal: { agreement: 'count', suit: 'D', isEven: true },
      tied: ['D4'],
    });
  });
});

test('the contract outweighs an overtrick at IMPs, and more so when it makes game, but not at matchpoints', () => {
  const stake = (more) => {
    const worth = worthOf(ask(MARKED_FINESSE, more), { level: 2, strain: 'S', risk: '', declarer: 'S' });
    return (worth[8] - worth[7]) / (worth[9] - worth[8]);
  };
  expect(stake({ scoring: 'matchpoints' })).toBe(1);
  expect(stake({ scoring: 'imps' })).toBe(8);
  expect(stake({ scoring: 'rubber', partScore: { NS: 40, EW: 0 } })).toBe(20);
});

test('neither the unseen cards nor earlier requests change a choice', () => {
  const analysisOf = (deal) => {
    const played = cardsOf('SJ S2 S5 SA HA H5 H2 H6 DA D6 D2 D7');
    const board = {
      board: 1,
      dealer: 'S',
      vul: 'None',
      auction: parseCalls(GRAND_SLAM),
      deal: parseDeal(deal),
      played,
    };
    const { card, evaluation } = analyseCards(ask(seatView(board, 'S'), { samples: 6 }));
    return { card, trials: evaluation.trials };
  };
  const first = analysisOf('N:432.432.5432.AT4 8765.T96.T97.Q65 AKQ.AKQ.AKQ.KJ32 JT9.J875.J86.987');
  expertCard(ask(MARKED_FINESSE));
  expect(analysisOf('N:432.432.5432.AT4 8765.T96.T97.965 AKQ.AKQ.AKQ.KJ32 JT9.J875.J86.Q87')).toEqual(first);
});

describe('thinking', () => {
  const lead = position(NOTRUMP, 'Q72.K9742.J83.54');

  test('is not needed among equals', () => {
    const before = sharedSolver().nodes;
    expertCard(ask(position(NOTRUMP, '532.QJT.J54.6532', DUMMY, 'H4 H3')));
    expect(sharedSolver().nodes).toBe(before);
  });

  test('ends with the natural card when cancelled', () => {
    expect(expertCard(ask(lead, { samples: 100_000 }), { cancel: Int32Array.of(1) })).toBe('H4');
  });

  test('ends when the time is up, unless the samples are fixed', () => {
    let now = 0;
    const clock = vi.spyOn(Date, 'now').mockImplementation(() => (now += 100));
    const layoutsSolved = (more) => analyseCards(ask(MARKED_FINESSE, more)).evaluation.trials.length;
    expect(layoutsSolved({ samples: undefined, thinkMs: 500 })).toBeLessThan(5);
    expect(layoutsSolved({ samples: 8, thinkMs: 500 })).toBe(8);
    clock.mockRestore();
  });
});

test('every card is legal, however the play has gone', () => {
  fc.assert(
    fc.property(anyHistory, (stages) => {
      for (const board of stages
        .filter((stage) => phaseOf(stage) === 'play' && stage.played.length % 5 === 4)
        .slice(4)) {
        expect(legalCards(board)).toContain(expertCard(ask(seatView(board, chooserOf(board)), { samples: 3 })));
      }
    }),
    { numRuns: 15 },
  );
});

test('each layout of an ending has its own results, whichever hidden hand holds the higher of touching cards', () => {
  fc.assert(
    fc.property(anyHistory, (stages) => {
      for (const board of stages.filter(({ played }) => played.length === 36 || played.length === 37)) {
        const { evaluation } = analyseCards(ask(seatView(board, chooserOf(board)), { samples: 80 }));
        for (const { layout, tricks } of evaluation.trials)
          expect(tricks).toEqual(solveCards({ ...contractOf(board), deal: dealOf(layout), played: board.played }));
        const listed = evaluation.trials.map(({ layout }) => dealOf(layout));
        if (evaluation.isComplete && listed.length < 80) expect(listed).toContainEqual(board.deal);
      }
    }),
    { numRuns: 20 },
  );
});

test('a defender is credited with the guess that ducking an ace leaves to declarer', () => {
  const played = 'HJ H2 H5 HA SA S3 S8 S2 S5 S4 SQ S6 ST S7 SK H8 C4';
  const view = position('1NT P 2C P 2S P 4S P P P', '43.JT98.T98.A987', 'QT98.Q32.AJ2.KJ3', played);
  const { card, evaluation } = analyseCards(ask(view, { samples: 48 }));
  expect(card).not.toBe('CA');
  expect(evaluation.advantage('C7', 'CA').mean).toBeGreaterThan(evaluation.advantage('C7', 'CA', 0).mean + 0.1);
});
