import { BUILT_IN_SYSTEMS, parseHand, seededRandom } from '@tenace/domain';
import { describe, expect, test } from 'vitest';
import { chooseCall, explainCall, handContext, turnOf } from '../src/index.ts';
import { anyOption, bothPlay, faultsOf, randomTables } from './auctions.ts';

const situationOf = (calls) => ({
  dealer: 'N',
  vul: 'None',
  auction: calls.replaceAll('P', 'Pass').split(' ').filter(Boolean),
});

const optionsOf = (hand, calls, source = 'sayc') =>
  turnOf(bothPlay(source), situationOf(calls))
    .options(handContext(parseHand(hand)))
    .map(({ call }) => call);

test.each(BUILT_IN_SYSTEMS)('%s: every promise is true, whichever options are taken', (system) => {
  const [systems, random] = [bothPlay(system), seededRandom(13)];
  const tables = [...randomTables(systems, 60, random, anyOption(random))];
  const choices = tables.flatMap((table) => table.choices);
  expect(choices.filter((choice) => choice?.rule.startsWith('judgement.')).length).toBeGreaterThan(30);
  expect(tables.flatMap((table) => faultsOf(systems, table))).toEqual([]);
});

describe('judgement', () => {
  test('may accept or decline an invitation', () => {
    expect(optionsOf('AQJ85.K4.AJ83.72', '1S P 3S P')).toContain('Pass');
    expect(optionsOf('KJ852.K4.QJ8.Q72', '1S P 3S P')).toContain('4S');
  });

  test.each([
    ['an opening', 'AQJ85.K4.J832.72', ''],
    ['a first response', 'Q85.K94.QJ83.Q72', '1S P'],
    ["opener's forced rebid", 'AQJ8.K4.AJ832.72', '1D P 1S P'],
    ['a transfer that is due', 'AQ8.K4.AJ83.K972', '1NT P 2H P'],
    ['an answer to Blackwood', 'K985.A4.QJ83.972', '1S P 3S P 4NT P'],
    ['an answer to the grand slam force', 'K8762.AJ5.AQ753.', '1S P 5NT P'],
    ['a forcing bid', 'AQJ85.AK94.AJ8.7', '1S P 1NT P'],
    ["partner's decision", 'KQJ9852.4.J83.72', '3S P 4S P'],
  ])('has no say in %s', (_, hand, calls) => {
    expect(optionsOf(hand, calls)).toEqual([]);
  });

  test.each([
    ['with two aces missing', 'KJ953.AK64.9.A97', '1C P 1S P 3S P 4NT P 5C P'],
    ['with two aces missing after Gerber', 'A7.KQT86543.4.K6', '2NT P 4C P 4H P'],
    ['with a suit that neither hand controls', 'AT9732.K95.85.A7', '1C P 1S P 4S P 5C P 5H P'],
  ])('bids no slam %s', (_, hand, calls) => {
    expect(optionsOf(hand, calls).filter((call) => /^[67]/.test(call))).toEqual([]);
  });

  test('does not sell out with a good raise untold', () => {
    expect(optionsOf('AT84.T632..AKQ96', '1C 1D 1H 4D')).not.toContain('Pass');
  });

  test('never passes a force, nor bids a convention naturally', () => {
    expect(optionsOf('AQJ852.K4.J83.72', '1S P 2D P')).not.toContain('Pass');
    expect(optionsOf('K4.Q5.J83.KQJ972', '1C P 1S P 1NT P 2D P', 'two-over-one')).not.toContain('Pass');
    expect(optionsOf('KJ85.4.KJ9832.72', '1C P 1S P 1NT P', 'two-over-one')).not.toContain('2D');
  });
});

describe('a pack', () => {
  const pack = (rule) => ({ 'mine.yaml': `format: 1\nextends: sayc\nrules:\n  - ${rule}` });

  test('can leave room in a rule, which widens the promise and not the usual range', () => {
    const source = pack('{ id: open-1nt, may: "hcp = 14, balanced, longest = 5", kind: [] }');
    expect(optionsOf('KJ8.Q4.AQT83.Q72', '', source)).toEqual(['1NT']);
    expect(chooseCall(bothPlay(source), situationOf(''), parseHand('KJ8.Q4.AQT83.Q72')).call).toBe('1D');
    expect(explainCall(bothPlay(source), situationOf(''), '1NT')).toMatchObject({
      hcp: [14, 17],
      usual: { hcp: [15, 17] },
    });
  });

  test('keeps a rule of its own from being overridden', () => {
    const source = pack('{ id: mine, auction: 1S 2S, call: 3S, when: hcp 15-16 }');
    expect(optionsOf('AQJ85.K4.AJ83.72', '1S P 2S P', source)).toEqual([]);
  });

  test('is refused if a reading has a "may"', () => {
    expect(() => bothPlay(pack('{ id: mine, call: 3S, reading: true, may: hcp >= 5 }'))).toThrow(/only read/);
  });
});
