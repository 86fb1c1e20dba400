// A change that is not meant to alter the search or the bidding leaves these files as they are.
// After one that is, run `npm run record:signatures`, and read the difference.
import {
  BUILT_IN_SYSTEMS,
  dealCards,
  dealerOfBoard,
  formatDeal,
  SEATS,
  STRAINS,
  seededRandom,
  vulnerabilityOfBoard,
} from '@tenace/domain';
import { sharedSolver, solveTable } from '@tenace/solver';
import { expect, test } from 'vitest';
import { bidOut, bothPlay } from '../../packages/bidding/test/auctions.ts';

function deals(count) {
  const random = seededRandom(1);
  return Array.from({ length: count }, () => dealCards(random));
}

test("the solver's signature: each deal's table, and the nodes searched for it", async () => {
  const lines = deals(8).map((deal) => {
    sharedSolver().forget();
    const before = sharedSolver().nodes;
    const table = solveTable(deal);
    const tricks = SEATS.map((seat) => STRAINS.map((strain) => table[seat][strain].toString(16)).join(''));
    return `${formatDeal(deal)}  ${tricks.join(' ')}  ${sharedSolver().nodes - before}\n`;
  });
  await expect(lines.join('')).toMatchFileSnapshot('solver.txt');
});

test("the bidding's signature: each deal's auction in each built-in system", async () => {
  const systems = BUILT_IN_SYSTEMS.map((name) => [name, bothPlay(name)]);
  const lines = deals(40).flatMap((deal, index) => {
    const start = { dealer: dealerOfBoard(index + 1), vul: vulnerabilityOfBoard(index + 1) };
    const auctions = systems.map(([name, both]) => `  ${name}: ${bidOut(both, deal, start).auction.join(' ')}\n`);
    return [`${formatDeal(deal)}, dealer ${start.dealer}, vulnerable ${start.vul}\n`, ...auctions];
  });
  await expect(lines.join('')).toMatchFileSnapshot('bidding.txt');
});
