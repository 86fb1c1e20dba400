import { readFileSync } from 'node:fs';
import type { Card, Seat, Strain, Vulnerability } from '@tenace/domain';
import type { CardValues, TrickTable } from '@tenace/solver';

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

export const readRows = <Row>(path: string): Row[] => parseRows(readFileSync(path, 'utf8'));
