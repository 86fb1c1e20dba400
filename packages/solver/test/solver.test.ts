import {
  bySeat,
  cardIndex,
  masksOf,
  PACK,
  parseDeal,
  randomItem,
  SEATS,
  STRAINS,
  seatIndex,
  seededRandom,
  shuffled,
  sideOf,
  sortCards,
} from '@tenace/domain';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { SearchStopped, Solver, sharedSolver, solveTable, trumpsIndex } from '../src/index.ts';
import { legalCards, play, tricksAfter, turnOf } from './brute-force.ts';

const FREAK = parseDeal('N:KT74..Q853.AJ962 .Q853.AJ962.KT74 Q853.AJ962.KT74. AJ962.KT74..Q853');

function randomEnding(seed, size, suits, onTable, strain) {
  const random = seededRandom(seed);
  const pack = shuffled(PACK.slice(0, 13 * suits), random);
  const hands = bySeat((seat) => sortCards(pack.slice(size * seatIndex(seat), size * (seatIndex(seat) + 1))));
  let ending = { hands, strain, leader: randomItem(SEATS, random), trick: [] };
  for (let count = 0; count < onTable; count++) ending = play(ending, randomItem(legalCards(ending), random));
  return ending;
}

const layoutOfEnding = ({ hands, strain, leader, trick }) => ({
  holdings: masksOf(hands),
  trumps: trumpsIndex(strain),
  leader: seatIndex(leader),
  trick: trick.map(cardIndex),
});

describe('the kernel', () => {
  // One strain at a time, so that the table carries over from ending to ending.
  it.each(STRAINS)('equals brute force on small endings in %s', (strain) => {
    const between = (min, max) => fc.integer({ min, max });
    fc.assert(
      fc.property(fc.integer(), between(1, 4), between(2, 4), between(0, 3), (seed, size, suits, onTable) => {
        const ending = randomEnding(seed, size, suits, onTable, strain);
        const cards = legalCards(ending);
        const expected = cards.map((card) => tricksAfter(ending, card, sideOf(turnOf(ending))));
        const solver = sharedSolver().setUp(layoutOfEnding(ending));
        expect(solver.legalCards()).toEqual(cards.map(cardIndex));
        expect(solver.cardValues()).toEqual(expected);
        expect(solver.tricks(seed % 20, cardIndex(cards[0]))).toBe(expected[0]);
        expect(solver.canTake(Math.max(...expected) + 1)).toBe(false);
      }),
      { numRuns: 200 },
    );
  });

  it('gives the same answers after forgetting its table, with the work to do again', () => {
    const solver = new Solver().setUp(layoutOfEnding(randomEnding(1, 9, 4, 0, 'NT')));
    const solve = () => {
      const before = solver.nodes;
      return { values: solver.cardValues(), work: solver.nodes - before };
    };
    const first = solve();
    expect(solve().work).toBeLessThan(first.work);
    solver.forget();
    expect(solve()).toEqual(first);
  });
});

describe('a limit', () => {
  it('stops a search at its deadline', () => {
    expect(() => solveTable(FREAK, { deadline: Date.now() + 20 })).toThrow('ran out of time');
  });

  it('stops a search when cancelled, and leaves the solver fit for use', () => {
    expect(() => solveTable(FREAK, { cancel: Int32Array.of(1) })).toThrow(SearchStopped);
    const ending = randomEnding(2, 5, 4, 1, 'C');
    expect(sharedSolver().setUp(layoutOfEnding(ending)).cardValues()).toEqual(
      legalCards(ending).map((card) => tricksAfter(ending, card, sideOf(turnOf(ending)))),
    );
  });
});
