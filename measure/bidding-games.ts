// Self-play on deals with double-dummy tables: how many of the games that make are bid, and how many bid games make.
// Usage: npm run measure:games -- [BOARDS] [FILE]. Without a file of deals and their tables, it solves seeded deals.
import {
  contractOf,
  GAME_POINTS,
  LEVELS,
  type Level,
  parseDeal,
  SEATS,
  type Seat,
  SIDES,
  STRAINS,
  type Strain,
  sideOf,
  trickPointsOf,
  tricksNeeded,
} from '@tenace/domain';
import { bidOut, bothPlay } from '../packages/bidding/test/auctions.ts';
import { readRows, seededTables, type TableRow } from './solver-data.ts';

const [boards = '200', file] = process.argv.slice(2);
const rows = file ? readRows<TableRow>(file).slice(-Number(boards)) : seededTables(Number(boards));
const systems = bothPlay('sayc');
const isGame = (level: Level, strain: Strain): boolean => trickPointsOf({ level, strain, risk: '' }) >= GAME_POINTS;

const counts = { making: 0, makingAndBid: 0, bid: 0, bidAndMade: 0 };
for (const { deal, dealer, vul, tricks } of rows) {
  const contract = contractOf(bidOut(systems, parseDeal(deal), { dealer, vul }));
  const game = contract && isGame(contract.level, contract.strain) ? contract : null;
  if (game) {
    counts.bid++;
    if (tricks[game.declarer][game.strain] >= tricksNeeded(game)) counts.bidAndMade++;
  }
  const makesGame = (seat: Seat): boolean =>
    STRAINS.some((strain) =>
      LEVELS.some((level) => isGame(level, strain) && tricks[seat][strain] >= tricksNeeded({ level })),
    );
  for (const side of SIDES.filter((each) => SEATS.some((seat) => sideOf(seat) === each && makesGame(seat)))) {
    counts.making++;
    if (game && sideOf(game.declarer) === side) counts.makingAndBid++;
  }
}

const share = (part: number, whole: number): string => `${part} of ${whole} (${Math.round((100 * part) / whole)}%)`;
console.log(file ? `The last ${rows.length} boards` : `${rows.length} seeded boards`);
console.log(`Games that make, and were bid: ${share(counts.makingAndBid, counts.making)}`);
console.log(`Games that were bid, and make: ${share(counts.bidAndMade, counts.bid)}`);
