import { cryptographicRandom } from '@tenace/app/random';
import { boardsToOrder, type Order } from '@tenace/authoring/dealing';
import { type BoardRecord, type Format, mixSeed, recordOf, seededRandom } from '@tenace/domain';
import { writeRecords } from '@tenace/formats';
import { progressBar } from '../output/progress.ts';

/** Writes nothing unless all the boards are found. */
export function writeDeals(order: Order, count: number, seed: number | undefined, format: Format): void {
  const boards = boardsToOrder(order, seed === undefined ? cryptographicRandom : seededRandom(mixSeed('deal', seed)));
  const records: BoardRecord[] = [];
  const progress = progressBar(count, 'deals');
  try {
    while (records.length < count) {
      records.push(recordOf(boards.next().value));
      progress.advance();
    }
  } finally {
    progress.stop();
  }
  process.stdout.write(writeRecords(records, format).bytes);
}
