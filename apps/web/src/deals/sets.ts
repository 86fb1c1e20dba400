import type { NewGameBody } from '@tenace/api';
import { isAuctionOver, MOST_BOARDS, MOST_RECORDS } from '@tenace/domain';
import { type FileRecord, tablesOf } from '@tenace/formats';

type BoardText = NonNullable<NewGameBody['boards']>[number];

/** One deal of a file, however many records it has there. */
export interface FileDeal {
  readonly record: FileRecord;
  /** Those that have a result. */
  readonly tables: FileRecord[];
}

/** In order of first appearance. */
export function dealsOf(records: readonly FileRecord[]): FileDeal[] {
  const byDeal = new Map<string, FileDeal>();
  for (const record of records) {
    const known = byDeal.get(record.deal) ?? { record, tables: [] };
    for (const table of tablesOf(record)) if (known.tables.length < MOST_RECORDS) known.tables.push(table);
    byDeal.set(record.deal, known);
  }
  // A deal without a number takes its place in the file, wherever the set starts.
  return [...byDeal.values()].map(({ record, tables }, place) => {
    const board = record.board ?? place + 1;
    return { record: { ...record, board }, tables: tables.map((table) => ({ ...table, board })) };
  });
}

/** As many as a game can hold, starting at the place `from`. */
export function setFrom(deals: readonly FileDeal[], from: number): FileDeal[] {
  let room = MOST_RECORDS;
  return deals.slice(from, from + MOST_BOARDS).filter(({ tables }) => {
    room -= Math.max(1, tables.length);
    return room >= 0;
  });
}

const unplayed = ({ record: { board, dealer, vul, deal } }: FileDeal): BoardText => ({ board, dealer, vul, deal });

function played(table: FileRecord): BoardText {
  const { board, dealer, vul, deal, auction, contract, declarer, play, tricks, score_ns, names } = table;
  return {
    ...{ board, dealer, vul, deal, contract, declarer, tricks, score_ns, names },
    auction: [...auction],
    // Cards cannot be followed without the whole auction before them.
    play: isAuctionOver(auction) ? [...play] : [],
  };
}

export const boardsOfSet = (set: readonly FileDeal[]): BoardText[] =>
  set.flatMap((deal) => (deal.tables.length > 0 ? deal.tables.map(played) : [unplayed(deal)]));

/** What makes a game that starts at `record` go on through the file, and end with it. */
export function restOfFile(records: readonly FileRecord[], { deal }: FileRecord): NewGameBody {
  const deals = dealsOf(records);
  const next = deals.findIndex(({ record }) => record.deal === deal) + 1;
  const next_boards = deals.slice(next, next + MOST_BOARDS - 1).map(unplayed);
  return next_boards.length > 0 ? { next_boards } : { board_count: 1 };
}
