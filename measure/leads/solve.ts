// Solves every opening lead on numbered deals until so many are stored. It goes on from where it stopped.
import { appendFileSync } from 'node:fs';
import { bidOut, loadSystem } from '@tenace/bidding';
import { contractOf, dealerOfBoard, getOpeningLeader, sortCards, vulnerabilityOfBoard } from '@tenace/domain';
import { solveCards, trumpsIndex } from '@tenace/solver';
import { leadDeal, packResults, RESULT_BYTES, RESULTS_FILE, storedResults } from './deals.ts';

const wanted = Number(process.argv[2]);
if (!Number.isInteger(wanted)) throw new Error('Give the number of deals to have: npm run solve:leads -- 40000');

const systems = { NS: loadSystem('sayc'), EW: loadSystem('sayc') };
const PASSED_OUT = { declarer: 'S', strain: 'NT' } as const;

for (let number = storedResults().length / RESULT_BYTES; number < wanted; number++) {
  const [deal, dealer] = [leadDeal(number), dealerOfBoard(number + 1)];
  const auction = bidOut(systems, { deal, dealer, vul: vulnerabilityOfBoard(number + 1) });
  const { declarer, strain } = contractOf({ dealer, auction }) ?? PASSED_OUT;
  const results = solveCards({ deal, declarer, strain, played: [] });
  const tricks = sortCards(deal[getOpeningLeader(declarer)]).map((card) => results[card] as number);
  appendFileSync(RESULTS_FILE, packResults({ deal, declarer, trumps: trumpsIndex(strain), tricks }));
}
