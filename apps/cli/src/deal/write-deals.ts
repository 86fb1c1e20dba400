import { dealsToOrder } from '@tenace/authoring/dealing';
import {
  type Deal,
  dealerOfBoard,
  type Format,
  formatDeal,
  mixSeed,
  seededRandom,
  vulnerabilityOfBoard,
} from '@tenace/domain';
import { type FileRecord, writeRecords } from '@tenace/formats';
import { progressBar } from '../output/progress.ts';

const recordOf = (deal: Deal, board: number): FileRecord => ({
  board,
  dealer: dealerOfBoard(board),
  vul: vulnerabilityOfBoard(board),
  deal: formatDeal(deal),
  auction: [],
  contract: null,
  declarer: null,
  play: [],
  tricks: null,
  score_ns: null,
});

/** Writes nothing unless all the boards are found. */
export function writeDeals(condition: string, count: number, seed: number, format: Format): void {
  const deals = dealsToOrder(condition, seededRandom(mixSeed('deal', seed)));
  const records: FileRecord[] = [];
  const progress = progressBar(count, 'deals');
  try {
    while (records.length < count) {
      records.push(recordOf(deals.next().value, records.length + 1));
      progress.advance();
    }
  } finally {
    progress.stop();
  }
  process.stdout.write(writeRecords(records, format).bytes);
}
