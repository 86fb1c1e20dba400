// Bids random deals, a third of them with a seat that calls at random, and checks every robot's call.
import { seededRandom } from '@tenace/domain';
import { bothPlay, faultsOf, randomTables } from '../packages/bidding/test/auctions.ts';

const [count = 10_000, seed = 1] = process.argv.slice(2).map(Number);
const systems = bothPlay('sayc');
const faults: string[] = [];
let calls = 0;
let microseconds = 0;
let start = process.cpuUsage();
for (const table of randomTables(systems, count, seededRandom(seed))) {
  microseconds += process.cpuUsage(start).user;
  calls += table.choices.filter(Boolean).length;
  faults.push(...faultsOf(systems, table));
  start = process.cpuUsage();
}
for (const fault of faults) console.log(fault);
console.log(`${count} auctions, ${calls} robot calls, ${faults.length} faults`);
console.log(`${(microseconds / 1000 / calls).toFixed(2)} ms of processor time a call, inference and meaning included`);
process.exitCode = Number(faults.length > 0);
