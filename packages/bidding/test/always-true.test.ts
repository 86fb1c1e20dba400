import {
  BUILT_IN_SYSTEMS,
  callerAt,
  contractOf,
  dealCards,
  getPartner,
  highCardPoints,
  isBid,
  SEATS,
  seededRandom,
} from '@tenace/domain';
import { expect, test } from 'vitest';
import { chooseCall, handContext, readAuction, traceCall } from '../src/index.ts';
import { bothPlay, faultsOf, fitsRanges, randomTables, usualFits } from './auctions.ts';
import { cardOf, randomPair, singleSwitches } from './cards.ts';

const systems = bothPlay('sayc');
const tables = [...randomTables(systems, 180, seededRandom(7))];
const robotsOnly = tables.filter((table) => table.choices.every(Boolean));

test('every call is legal and fits its meaning, and no force or artificial bid is passed', () => {
  expect(tables.flatMap((table) => faultsOf(systems, table))).toEqual([]);
});

function faultsOn(card, count, random) {
  const both = bothPlay(cardOf(card));
  return [...randomTables(both, count, random)].flatMap((table) =>
    faultsOf(both, table).map((fault) => `${card}: ${fault}`),
  );
}

test('the same holds in the other systems, with conventions switched, and with pairs of them', () => {
  const random = seededRandom(9);
  const switches = [
    ...singleSwitches().filter((_, index) => index % 3 === 0),
    ...[1, 2, 3, 4].map(() => randomPair(random)),
  ];
  expect(BUILT_IN_SYSTEMS.slice(1).flatMap((card) => faultsOn(card, 60, random))).toEqual([]);
  expect(switches.flatMap((card) => faultsOn(card, 5, random))).toEqual([]);
});

test('the usual ranges hold most hands, lie within the promise, and are seldom wide', () => {
  const bids = robotsOnly.flatMap(usualFits).filter(({ call }) => isBid(call));
  expect(bids.filter(({ fits }) => fits).length / bids.length).toBeGreaterThan(0.85);
  expect(bids.filter(({ isWide }) => isWide).length / bids.length).toBeLessThan(0.08);
  expect(bids.filter(({ meaning: { usual, hcp } }) => usual.hcp[0] < hcp[0] || usual.hcp[1] > hcp[1])).toEqual([]);
  expect(bids.filter(({ meaning }) => meaning.text.includes('Or:'))).toEqual([]);
});

test('robots do not bid slams without the values', () => {
  const slams = robotsOnly.flatMap((table) => {
    const contract = contractOf(table);
    return contract && contract.level >= 6
      ? highCardPoints([...table.deal[contract.declarer], ...table.deal[getPartner(contract.declarer)]])
      : [];
  });
  expect(slams.length).toBeGreaterThan(2);
  expect(Math.min(...slams)).toBeGreaterThanOrEqual(22);
});

test('the real hands pass every test that the auction sets', () => {
  for (const table of robotsOnly.slice(0, 50)) {
    const seats = readAuction(systems, table);
    expect(SEATS.flatMap((seat) => seats[seat].tests)).toHaveLength(table.auction.length);
    for (const seat of SEATS) {
      expect(fitsRanges(table.deal[seat], seats[seat])).toBe(true);
      expect(seats[seat].tests.filter((each) => !each.fits(table.deal[seat]))).toEqual([]);
    }
  }
});

test('a range is never too narrow: any hand that passes the tests lies within it', () => {
  const random = seededRandom(8);
  const hands = Array.from({ length: 150 }, () => Object.values(dealCards(random))).flat();
  const contexts = hands.map(handContext);
  let passed = 0;
  for (const table of tables.slice(0, 60).filter((each) => robotsOnly.includes(each))) {
    for (const reading of Object.values(readAuction(systems, table))) {
      const fitting = hands.filter((_, index) => reading.tests.every((each) => each.fitsContext(contexts[index])));
      passed += fitting.length;
      expect(fitting.filter((hand) => !fitsRanges(hand, reading))).toEqual([]);
    }
  }
  expect(passed).toBeGreaterThan(1000);
});

test('the trace applies exactly the rule that chose the call', () => {
  for (const table of robotsOnly.slice(0, 20)) {
    const situation = { ...table, auction: table.auction.slice(0, 3) };
    const hand = table.deal[callerAt(table.dealer, 3)];
    const applied = traceCall(systems, situation, hand).filter((trace) => trace.status === 'applied');
    expect(applied.map(({ rule }) => rule.outcome.source)).toEqual([chooseCall(systems, situation, hand).rule]);
  }
});
