import { chooserOf, legalCards, phaseOf, seatView } from '@tenace/domain';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { anyHistory } from '../../domain/test/arbitraries.ts';
import { baselineCard } from '../src/baseline/card.ts';
import { NOTRUMP, position, SPADES } from './positions.ts';

/** Each habit is [its name, the auction, the chooser's hand, dummy, the cards played, the card expected]. */
const habits = (rows) =>
  test.each(rows)('%s', (_, calls, hand, dummy, played, card) => {
    expect(baselineCard(position(calls, hand, dummy, played))).toBe(card);
  });

describe('the opening leader', () => {
  habits([
    ['leads fourth best of the longest suit at notrump', NOTRUMP, 'Q72.K9742.J83.54', '', '', 'H4'],
    ['prefers a sequence', NOTRUMP, 'K742.QJT4.983.54', '', '', 'HQ'],
    ["avoids declarer's suit", '1H P 2NT P 3NT P P P', 'Q742.K974.J83.54', '', '', 'S2'],
    ["leads partner's suit", '1D P 1H 1S 1NT P P P', '83.974.Q83.K9742', '', '', 'S8'],
    ['leads touching honours against a suit', SPADES, '72.9742.KQJ3.J54', '', '', 'DK'],
    ['leads a singleton, hoping to ruff', SPADES, '872.Q9742.4.J854', '', '', 'D4'],
    ['keeps away from an unsupported ace', SPADES, '72.A9742.A83.J54', '', '', 'C4'],
  ]);
});

describe('a defender', () => {
  const dummy = 'KQ4.763.AQ2.T987';
  habits([
    ['plays third hand high', NOTRUMP, '532.K92.J54.6532', dummy, 'H4 H3', 'HK'],
    ['plays the lowest of equals', NOTRUMP, '532.QJT.J54.6532', dummy, 'H4 H3', 'HT'],
    ["keeps an honour over dummy's", NOTRUMP, '532.K92.KJ4.6532', dummy, 'D3 D2', 'DJ'],
    ["does not overtake partner's winner", NOTRUMP, '532.A92.J54.6532', dummy, 'HK H3', 'H2'],
    ['plays low under a card that cannot be beaten', NOTRUMP, '532.K92.KJ4.6532', dummy, 'D3 DA', 'D4'],
    ['plays second hand low', NOTRUMP, '532.K92.J54.K532', dummy, 'D3 DA D4 D6 C7', 'C2'],
    ['covers an honour', NOTRUMP, '532.K92.J54.K532', 'KQ4.763.AQ2.Q987', 'D3 DA D4 D6 CQ', 'CK'],
    ['wins cheaply in fourth seat', NOTRUMP, '532.K92.J54.AQJ2', dummy, 'D4 DA D3 D6 C7 C3 C4', 'CJ'],
    ["returns partner's suit", NOTRUMP, '532.A92.J54.QJ32', dummy, 'H4 H3 HA H5', 'H9'],
    ['ruffs with the lowest trump', SPADES, '952..J8654.QJ532', dummy, 'H4 H7', 'S2'],
    ["does not ruff partner's winner", SPADES, '952..J8654.QJ532', dummy, 'HA H3', 'C2'],
    ['does not underruff', SPADES, '952..J8654.QJ532', 'KQ43..AQ732.T987', 'H4 SQ', 'C2'],
    ['overruffs', SPADES, '952..J8654.QJ532', 'KQ43..AQ732.T987', 'H4 S3', 'S5'],
    ['gives partner a ruff', SPADES, '532.K92.J54.A532', dummy, 'C4 C7 CA C6 C2 CK H4 C8 H5 H8 H3 H9', 'C3'],
    ['keeps an ace and a guard when discarding', NOTRUMP, 'A..K3.AKQJ765432', 'KQ42.7632.AQ2.98', 'H4 H7', 'C2'],
    ['throws a small card before a guard', NOTRUMP, '98765..K3.QJ6543', dummy, 'H4 H7', 'C3'],
  ]);
});

describe('declarer', () => {
  habits([
    ['draws trumps', SPADES, 'AKQJ5.A2.K43.432', 'T432.543.A52.AK5', 'HK H3 H6 HA', 'SA'],
    ['drives out the ace of trumps', SPADES, 'KQJ95.A2.K43.432', '6432.543.A52.AK5', 'HK H3 H6 HA', 'SK'],
    [
      'stops when the trumps are drawn',
      SPADES,
      'AKQJ5.A2.K43.KQ2',
      'T432.543.A52.AJ5',
      'HK H3 H6 HA SA S6 S2 S7 SK S8 S3 S9',
      'DK',
    ],
    ['cashes honours from the short hand first', NOTRUMP, 'A432.A2.KQ3.A432', 'K65.543.AJT52.K5', 'HK H3 H6 HA', 'DK'],
    ["leads low to the short hand's honours", NOTRUMP, 'A43.A2.AJT52.A43', 'K652.543.KQ3.K52', 'HK H3 H6 HA', 'D2'],
    ['knocks out a stopper before cashing', NOTRUMP, 'AK32.AK2.KQ3.432', '654.543.JT952.A5', 'HQ H3 H6 HK', 'DK'],
    ['plays low from dummy with a winner in hand', NOTRUMP, 'AK32.AQ2.KQ3.432', '654.K43.JT952.A5', 'H7', 'H3'],
    ['lets the lead run to an honour', NOTRUMP, 'AK32.Q72.KQ3.432', '654.A43.JT952.A5', 'H8', 'H3'],
    ['wins as cheaply as possible', NOTRUMP, 'AK32.AQ2.KQ3.432', '654.543.JT952.A5', 'H7 H3 HJ', 'HQ'],
    ['finesses', NOTRUMP, 'AK32.AK2.K43.432', '654.543.J952.AQ5', 'HQ H3 H6 HK C2 C6', 'CQ'],
    ['gives up a finesse that must lose', NOTRUMP, 'AK32.AK2.K43.432', '654.543.J952.AQ5', 'HQ H3 H6 HK C2 D6', 'CA'],
    ['ruffs a loser', SPADES, 'AKQJ5.762.K43.32', '9432..A8752.AK54', 'HK', 'S2'],
    ['discards from dummy when the trick is won in hand', SPADES, 'AKQJ5.A62.K43.32', '9432..A8752.AK54', 'HK', 'D2'],
  ]);
});

test('every card is legal, however the play has gone', () => {
  fc.assert(
    fc.property(anyHistory, (stages) => {
      for (const board of stages.filter((stage) => phaseOf(stage) === 'play')) {
        expect(legalCards(board)).toContain(baselineCard(seatView(board, chooserOf(board))));
      }
    }),
  );
});
