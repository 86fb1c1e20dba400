// Bids random deals, a third of them with a seat that calls at random, and checks every robot's call: in each system,
// with each convention switched the other way, and with a sample of pairs. Then again, taking judgement's options at random.
import { BUILT_IN_SYSTEMS, isBid, seededRandom } from '@tenace/domain';
import {
  anyOption,
  bothPlay,
  faultsOf,
  randomTables,
  type Table,
  usualFits,
} from '../packages/bidding/test/auctions.ts';
import { cardOf, randomPair, singleSwitches } from '../packages/bidding/test/cards.ts';

const [count = 3000, seed = 1] = process.argv.slice(2).map(Number);
const random = seededRandom(seed);
const PAIRS = 40;

const percent = (part: number, whole: number): string => `${((100 * part) / whole).toFixed(1)}%`;

function check(title: string, cards: readonly string[], deals: number): void {
  const total = { calls: 0, judged: 0, faults: 0, microseconds: 0, bids: 0, usual: 0, wide: 0 };
  for (const card of cards) {
    const systems = bothPlay(cardOf(card));
    const report = (table: Table): void => {
      for (const fault of faultsOf(systems, table)) {
        console.log(`${card}: ${fault}`);
        total.faults++;
      }
    };
    let start = process.cpuUsage();
    for (const table of randomTables(systems, deals, random)) {
      total.microseconds += process.cpuUsage(start).user;
      total.calls += table.choices.filter(Boolean).length;
      report(table);
      const bids = usualFits(table).filter(({ call }) => isBid(call));
      total.bids += bids.length;
      total.usual += bids.filter(({ fits }) => fits).length;
      total.wide += bids.filter(({ isWide }) => isWide).length;
      start = process.cpuUsage();
    }
    for (const table of randomTables(systems, Math.ceil(deals / 3), random, anyOption(random))) {
      total.judged += table.choices.filter(Boolean).length;
      report(table);
    }
  }
  const { calls, judged, faults, microseconds, bids, usual, wide } = total;
  console.log(
    `${title}: ${calls} calls by rule and ${judged} with options, ${faults} faults; ${percent(usual, bids)} of bids within their usual ranges, ` +
      `${percent(wide, bids)} of those ten points wide; ${(microseconds / 1000 / calls).toFixed(2)} ms a call`,
  );
  if (faults > 0) process.exitCode = 1;
}

for (const system of BUILT_IN_SYSTEMS) check(system, [system], count);
check('each convention switched', singleSwitches(), Math.ceil(count / 50));
check(
  `${PAIRS} pairs`,
  Array.from({ length: PAIRS }, () => randomPair(random)),
  Math.ceil(count / 50),
);
