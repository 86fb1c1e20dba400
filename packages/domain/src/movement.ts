import { contractOf, isAuctionOver } from './auction.ts';
import { type Board, resultOf } from './board.ts';
import type { TableRecord } from './duplicate.ts';
import { formatContract, formatDeal, parseContract, parseSeat } from './notation.ts';
import { type BoardText, parseBoard } from './record.ts';
import { InputError } from './refusal.ts';
import { scoreNS } from './scoring.ts';
import { SEATS, type Seat } from './seats.ts';
import type { Steps } from './steps.ts';

/** A board record that may say how the board went. */
export interface ResultText extends BoardText {
  readonly contract?: string | null | undefined;
  readonly declarer?: string | null | undefined;
  readonly tricks?: number | null | undefined;
  readonly score_ns?: number | null | undefined;
  readonly names?: Readonly<Partial<Record<Seat, string | null | undefined>>> | null | undefined;
}

/** A board yet to be bid, with the results that others have had on it. */
export interface SetBoard {
  readonly board: Board;
  readonly field: readonly TableRecord[];
}

type Outcome = Pick<TableRecord, 'contract' | 'declarer' | 'tricks'> & { readonly score_ns: number | null };

/** The calls and cards outrank what the record says of them. A score is taken on trust only when none follows. */
function outcomeOf(board: Board, text: ResultText): Outcome {
  const bid = isAuctionOver(board.auction);
  const terms = bid ? contractOf(board) : text.contract ? parseContract(text.contract) : undefined;
  if (terms === null) return { contract: 'Pass', declarer: null, tricks: null, score_ns: 0 };
  const declarer = contractOf(board)?.declarer ?? (text.declarer ? parseSeat(text.declarer) : null);
  const tricks = resultOf(board)?.tricks ?? text.tricks ?? null;
  const score = terms && declarer && tricks !== null ? scoreNS({ ...terms, declarer }, board.vul, tricks) : null;
  return { contract: terms ? formatContract(terms) : null, declarer, tricks, score_ns: score ?? text.score_ns ?? null };
}

function tableOf(board: Board, text: ResultText): TableRecord[] {
  const { score_ns, ...outcome } = outcomeOf(board, text);
  const names = Object.fromEntries(SEATS.flatMap((seat) => (text.names?.[seat] ? [[seat, text.names[seat]]] : [])));
  return score_ns === null ? [] : [{ ...outcome, score_ns, names, auction: board.auction, play: board.played }];
}

/** One board for each deal, in order of appearance. They are numbered afresh if two deals share a number. */
export function* parsingMovement(records: readonly ResultText[]): Steps<SetBoard[]> {
  const byDeal = new Map<string, { board: Board; field: TableRecord[] }>();
  for (const [index, text] of records.entries()) {
    try {
      const board = parseBoard({ ...text, board: text.board ?? byDeal.size + 1 });
      const key = formatDeal(board.deal);
      const set = byDeal.get(key) ?? { board: { ...board, auction: [], played: [] }, field: [] };
      // A second table's record may leave out what the first has said.
      const { board: number, dealer, vul } = set.board;
      const again = byDeal.has(key)
        ? parseBoard({ ...text, board: number, dealer: text.dealer ?? dealer, vul })
        : board;
      set.field.push(...tableOf(again, text));
      byDeal.set(key, set);
    } catch (error) {
      throw error instanceof InputError ? new InputError(`Record ${index + 1}: ${error.message}`) : error;
    }
    yield;
  }
  const sets = [...byDeal.values()];
  if (new Set(sets.map(({ board }) => board.board)).size === sets.length) return sets;
  return sets.map((set, index) => ({ ...set, board: { ...set.board, board: index + 1 } }));
}
