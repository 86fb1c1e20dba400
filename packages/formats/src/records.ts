import {
  type Board,
  type BoardRecord,
  type Call,
  type Contract,
  contractOf,
  formatContract,
  isAuctionOver,
  parseBoard,
  parseContract,
  seatIndex,
} from '@tenace/domain';
import type { FileRecord } from './entry.ts';
import { known } from './text.ts';

export function contractOfRecord({ contract, declarer }: Pick<BoardRecord, 'contract' | 'declarer'>): Contract | null {
  const terms = contract ? parseContract(contract) : null;
  return terms && declarer && { ...terms, declarer };
}

const passes = (count: number): Call[] => Array.from({ length: count }, () => 'Pass');

function closed(calls: readonly Call[]): Call[] {
  const auction = [...calls];
  while (!isAuctionOver(auction)) auction.push('Pass');
  return auction;
}

/** A board's play hangs on its auction, so a record that gives only the contract gets the shortest one that leads there. */
export function withAuction(record: FileRecord): FileRecord {
  const contract = contractOfRecord(record);
  if (!contract || isAuctionOver(record.auction)) return record;
  const dealer = record.dealer ?? 'N';
  const { level, strain, risk, declarer } = contract;
  const reached = contractOf({ dealer, auction: closed(record.auction) });
  const fits = reached?.declarer === declarer && formatContract(reached) === record.contract;
  const doubles = (['X', 'XX'] as const).slice(0, risk.length);
  const auction = closed(
    fits ? record.auction : [...passes((seatIndex(declarer) - seatIndex(dealer)) & 3), `${level}${strain}`, ...doubles],
  );
  const calls = record.auction.length;
  const comments = (record.comments ?? []).map(({ after, text }) => ({
    after: after > calls ? after - calls + auction.length : fits ? after : 0,
    text,
  }));
  const remark = { after: 0, text: 'The record gives the contract, but not the whole auction.' };
  return { ...record, auction, alerts: fits ? (record.alerts ?? []) : [], comments: [remark, ...comments] };
}

/** The record's board, as far as its auction and play go. A result ends unfinished play, as a claim does. */
export function boardOfRecord(record: FileRecord): Board {
  const board = parseBoard(record);
  const isClaimed = contractOf(board) && board.played.length < 52;
  return isClaimed && record.tricks !== null ? { ...board, claimed: record.tricks } : board;
}

/** Every table that has a score: the record's own, and one for each line of its traveller. */
export function tablesOf(record: FileRecord): FileRecord[] {
  const { results = [], ...own } = record;
  const { board, dealer, vul, deal } = record;
  const listed = results.map(({ lead: _, ns, ew, ...outcome }) => ({
    ...{ board, dealer, vul, deal, auction: [], play: [] },
    ...outcome,
    ...known({ names: known({ N: ns, E: ew }) }),
  }));
  // A traveller lists every table, the record's own among them.
  const same = listed.findIndex(
    ({ contract, declarer, score_ns }) =>
      contract === own.contract && declarer === own.declarer && score_ns === own.score_ns,
  );
  return own.score_ns === null ? listed : [own, ...listed.filter((_, place) => place !== same)];
}
