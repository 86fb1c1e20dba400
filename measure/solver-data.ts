import {
  type Card,
  type Deal,
  dealCards,
  dealerOfBoard,
  formatDeal,
  type Seat,
  type Strain,
  seededRandom,
  type Vulnerability,
  vulnerabilityOfBoard,
} from '@tenace/domain';
import { type CardValues, solveTable, type TrickTable } from '@tenace/solver';
import { readData } from './data.ts';

export interface TableRow {
  readonly id: string;
  readonly deal: string;
  readonly dealer: Seat;
  readonly vul: Vulnerability;
  readonly tricks: TrickTable;
  readonly par_ns?: number;
}

export interface PositionRow {
  readonly id: string;
  readonly deal: string;
  readonly strain: Strain;
  readonly declarer: Seat;
  readonly played: readonly Card[];
  readonly tricks: CardValues;
}

export const parseRows = <Row>(text: string): Row[] =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

export const readRows = <Row>(path: string): Row[] => parseRows(readData(path));

export function seededDeals(count: number): Deal[] {
  const random = seededRandom(1);
  return Array.from({ length: count }, () => dealCards(random));
}

export const seededTables = (count: number): TableRow[] =>
  seededDeals(count).map((deal, index) => ({
    id: String(index + 1),
    deal: formatDeal(deal),
    dealer: dealerOfBoard(index + 1),
    vul: vulnerabilityOfBoard(index + 1),
    tricks: solveTable(deal),
  }));
