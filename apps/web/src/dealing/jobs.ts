import { cryptographicRandom } from '@tenace/app/random';
import { boardsToOrder, type ConventionName, conventionsIn, type Order, type Who } from '@tenace/authoring/dealing';
import { loadSystem } from '@tenace/bidding';
import { type BoardRecord, parseDeal, recordOf, type SystemSource } from '@tenace/domain';
import { solveTable, type TrickTable, untilStopped } from '@tenace/solver';

/** An order as plain data, which can be sent to a worker. */
export interface SentOrder extends Omit<Order, 'convention'> {
  readonly convention?: { readonly system: SystemSource; readonly id: string; readonly by: Who } | undefined;
  readonly count: number;
}

/** A freak deal can take minutes. */
const SOLVING_MS = 20_000;

/** They run in the editor's worker. Each tells `progress` what share is done. */
export const DEALING_JOBS = {
  conventions: ({ system }: { system: SystemSource }): ConventionName[] => conventionsIn(loadSystem(system)),

  dealBoards({ count, convention, ...rest }: SentOrder, progress: (share: number) => void): BoardRecord[] {
    const records: BoardRecord[] = [];
    const order = { ...rest, convention: convention && { ...convention, system: loadSystem(convention.system) } };
    const report = (): void => progress(records.length / count);
    const boards = boardsToOrder(order, cryptographicRandom, report);
    while (records.length < count) {
      records.push(recordOf(boards.next().value));
      if (records.length % Math.ceil(count / 100) === 0) report();
    }
    return records;
  },

  /** Null for a deal that is not solved in time. */
  solveDeals: ({ deals }: { deals: readonly string[] }, progress: (share: number) => void): (TrickTable | null)[] =>
    deals.map((deal, place) => {
      progress(place / deals.length);
      return untilStopped(() => solveTable(parseDeal(deal), { deadline: Date.now() + SOLVING_MS }));
    }),
};
