import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  CALLS,
  displayCall,
  displayCard,
  displayContract,
  displayHand,
  formatContract,
  formatDeal,
  formatHand,
  InputError,
  LEVELS,
  PACK,
  parseCall,
  parseCalls,
  parseCard,
  parseContract,
  parseDeal,
  parseHand,
  parseSeat,
  parseStrain,
  parseVulnerability,
  STRAINS,
} from '../src/index.ts';
import { anyDeal, anySeat, SAMPLE_DEAL } from './arbitraries.ts';

describe('whatever is printed can be read back', () => {
  test('cards and calls', () => {
    expect(PACK.map(displayCard).map(parseCard)).toEqual(PACK);
    expect(CALLS.map(displayCall).map(parseCall)).toEqual(CALLS);
  });

  test('contracts', () => {
    const contracts = LEVELS.flatMap((level) =>
      STRAINS.flatMap((strain) => ['', 'X', 'XX'].map((risk) => ({ level, strain, risk }))),
    );
    expect(contracts.map(formatContract).map(parseContract)).toEqual(contracts);
    expect(contracts.map(displayContract).map(parseContract)).toEqual(contracts);
    expect(parseContract(formatContract(null))).toBeNull();
  });

  test('hands, and deals written from any seat', () => {
    fc.assert(
      fc.property(anyDeal, anySeat, (deal, seat) => {
        expect(parseHand(formatHand(deal[seat]))).toEqual(deal[seat]);
        expect(parseHand(displayHand(deal[seat]))).toEqual(deal[seat]);
        expect(parseDeal(formatDeal(deal, seat))).toEqual(deal);
      }),
    );
  });
});

test('a deal runs clockwise from the seat that it names', () => {
  expect(formatDeal(SAMPLE_DEAL, 'W')).toBe('W:T98.765.432.AKQJ AKQJ.T98.765.432 432.AKQJ.T98.765 765.432.AKQJ.T98');
});

describe('what people type', () => {
  test.each([
    ['sa', parseCard, 'SA'],
    [' h10 ', parseCard, 'HT'],
    ['♦\uFE0Fq', parseCard, 'DQ'],
    ['p', parseCall, 'Pass'],
    ['1n', parseCall, '1NT'],
    ['4♡', parseCall, '4H'],
    ['dbl', parseCall, 'X'],
    ['Redouble', parseCall, 'XX'],
    ['1s - p, 2♣  x', parseCalls, ['1S', 'Pass', '2C', 'X']],
    ['', parseCalls, []],
    ['3nx', parseContract, { level: 3, strain: 'NT', risk: 'X' }],
    ['west', parseSeat, 'W'],
    ['n', parseStrain, 'NT'],
    ['both', parseVulnerability, 'All'],
    ['N-S', parseVulnerability, 'NS'],
    ['-', parseVulnerability, 'None'],
  ])('%j is understood', (text, parse, value) => {
    expect(parse(text)).toEqual(value);
  });

  test.each([
    'KQT42..AK9873.K2',
    'kq1042.-.ak9873.k2',
    '24TQK..3789KA.2K',
    '♠ K Q 10 4 2  ♥ —  ♦ A K 9 8 7 3  ♣ K 2',
    'SKQT42.H.DAK9873.CK2',
    '♣K2 ♦AK9873 ♠KQT42',
  ])('%s is a hand with no hearts', (text) => {
    expect(formatHand(parseHand(text))).toBe('KQT42..AK9873.K2');
  });
});

describe('an error names its cause', () => {
  const deal = formatDeal(SAMPLE_DEAL);

  test.each([
    ['S1', parseCard, '"S1" is not a card'],
    ['8C', parseCall, '"8C" is not a call'],
    ['XXX', parseCall, '"XXX" is not a call'],
    ['1S P 2Z', parseCalls, '"2Z" is not a call'],
    ['Nord', parseSeat, '"Nord" is not a seat'],
    ['T', parseStrain, '"T" is not a strain'],
    ['', parseVulnerability, '"" is not a vulnerability'],
    ['KQ4.AQ8.K9873', parseHand, 'needs four suits'],
    ['KQ4.AQ8.K9873.K', parseHand, 'has 12 cards, not 13'],
    ['KQ4.AQ8.K9873.KK', parseHand, 'holds ♣K twice'],
    ['KQ4.AQ8.K9873.Kx', parseHand, '"X", which is not a rank'],
    ['♠AKQ.JT9.876.5432', parseHand, '".", which is not a rank'],
    [deal.slice(2), parseDeal, 'must start with N:'],
    ['N:AKQJ.T98.765.432', parseDeal, 'needs four hands set apart by spaces, but has 1'],
    [deal.replace(' 432.', ' A32.'), parseDeal, '♠A is dealt twice: to North and to East'],
    [deal.replace('J.T98.765.432 ', '.T98.765.432 J'), parseDeal, 'North has 12 cards and East has 14 cards'],
  ])('%j', (text, parse, cause) => {
    expect(() => parse(text)).toThrow(InputError);
    expect(() => parse(text)).toThrow(cause);
  });

  test.each(['', '4', 'S', '0S', '8NT', '10S', '4SXXX', '4XS', '4SNX', '4SXN', 'X', '4S+1'])(
    '%j is not a contract, and no part of it is dropped',
    (text) => {
      expect(() => parseContract(text)).toThrow('is not a contract');
    },
  );

  test('on one short line, however long the text', () => {
    expect(() => parseCard('a\n'.repeat(5000))).toThrow(/^.{1,250}$/);
  });
});
