import {
  type Auction,
  type Card,
  type Contract,
  type Deal,
  dealCards,
  dealerOfBoard,
  impsFor,
  type Move,
  mixSeed,
  type Seat,
  seededRandom,
  type Vulnerability,
  vulnerabilityOfBoard,
} from '@tenace/domain';
import type { TrickTable } from '@tenace/solver';

export interface MatchBoard {
  readonly id: string;
  readonly deal: Deal;
  readonly dealer: Seat;
  readonly vul: Vulnerability;
  /** Without a table, the contracts that are reached are solved. */
  readonly tricks?: TrickTable | undefined;
}

export function seededBoard(seed: number, board: number): MatchBoard {
  const deal = dealCards(seededRandom(mixSeed(seed, board)));
  return { id: String(board), deal, dealer: dealerOfBoard(board), vul: vulnerabilityOfBoard(board) };
}

export const TEAMS = ['A', 'B'] as const;
export type Team = (typeof TEAMS)[number];

export const otherTeam = (team: Team): Team => (team === 'A' ? 'B' : 'A');

export interface Decision {
  readonly team: Team;
  readonly move: Move;
  /** The id of the rule that chose it, when that is known. */
  readonly rule: string | null;
}

export interface TableResult {
  readonly auction: Auction;
  readonly contract: Contract | null;
  readonly scoreNS: number;
  /** In a bidding match: the score if the contract is doubled whenever it fails. */
  readonly doubledNS?: number;
  /** In the order made. */
  readonly decisions: readonly Decision[];
  /** When the cards were really played. `tricks` is declarer's total, or null when passed out. */
  readonly play?: { readonly cards: readonly Card[]; readonly tricks: number | null };
}

/** Plays a board with one team North-South and the other East-West. Each kind of match supplies its own. */
export type PlayTable = (board: MatchBoard, northSouth: Team) => Promise<TableResult>;

export interface BoardResult {
  readonly board: MatchBoard;
  /** A sits North-South at the first. */
  readonly tables: readonly [TableResult, TableResult];
  /** Won by A. */
  readonly imps: number;
  /** What each team did at the first turn where the tables differ; null when they never do. */
  readonly parting: Readonly<Record<Team, Decision>> | null;
}

function partingOf(first: TableResult, second: TableResult): BoardResult['parting'] {
  const index = first.decisions.findIndex(({ move }, at) => move !== second.decisions[at]?.move);
  const [one, other] = [first.decisions[index], second.decisions[index]];
  if (!one || !other) return null;
  return one.team === 'A' ? { A: one, B: other } : { A: other, B: one };
}

/** Plays a board at both tables, as in a team match. */
export async function playBoard(board: MatchBoard, playTable: PlayTable): Promise<BoardResult> {
  const first = await playTable(board, 'A');
  const second = await playTable(board, 'B');
  const imps = impsFor(first.scoreNS - second.scoreNS);
  return { board, tables: [first, second], imps, parting: partingOf(first, second) };
}
