import type { AnnotatedRecord, BoardRecord, Card } from '@tenace/domain';
import { missingHands, parseRecordedDeal, unknownSeats } from './setting.ts';

/** One line of a traveller: a table of which only the outcome is known. */
export interface TableResult extends Pick<BoardRecord, 'contract' | 'declarer' | 'tricks'> {
  readonly score_ns: number;
  readonly lead?: Card;
  /** The pairs' names or numbers. */
  readonly ns?: string;
  readonly ew?: string;
}

export interface FileRecord extends AnnotatedRecord {
  readonly results?: readonly TableResult[];
}

export interface Fault {
  readonly board: number | null;
  readonly line: number;
  readonly cause: string;
}

/** A board of a file. With a fault, `record` is the bare deal, or null when the deal itself is at fault. */
export type Entry = { readonly line: number } & (
  | { readonly record: FileRecord; readonly fault: null }
  | { readonly record: FileRecord | null; readonly fault: Fault }
);

export const describeFault = ({ board, line, cause }: Fault): string =>
  `${board === null ? 'Unnumbered board' : `Board ${board}`}, line ${line}: ${cause}`;

/** For uses that need all 52 cards, a deal that lacks hands is at fault. */
export function withWholeDeal(entry: Entry): Entry {
  const { line, record } = entry;
  if (!record?.deal.includes('-')) return entry;
  const cause = missingHands(unknownSeats(parseRecordedDeal(record.deal)));
  return { line, record: null, fault: { board: record.board, line, cause } };
}
