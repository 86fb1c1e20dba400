import { bySeat, InputError, parseSeat, type Seat, seatIndex } from '@tenace/domain';
import { bareDraft } from '../bare-draft.ts';
import type { Draft } from '../draft.ts';
import { type Line, linesOf } from '../lines.ts';

// What the dealer program prints. Its other lines, such as the count of hands generated, are skipped.

const HAND = /(?:^| )([nesw]) ([\w-]{0,14}\.[\w-]{0,14}\.[\w-]{0,14}\.[\w-]{0,14})(?!\S)/gi;

/** `printoneline`. */
export const ONE_LINE = /^[ \t]{0,80}n [\w.-]{16,20} e [\w.-]{16,20} s /im;

export function* readOneLines(file: string): Generator<Draft> {
  let board = 0;
  for (const { line, text } of linesOf(file)) {
    const hands = Array.from(text.matchAll(HAND), ([, seat = '', hand]) => [parseSeat(seat), hand]);
    if (hands.length > 0) yield bareDraft(line, ++board, () => Object.fromEntries(hands));
  }
}

/** `printall`: a number, and then a row for each suit, with a column for each seat from North. */
export const FOUR_COLUMNS = /^[ \t]{0,80}\d{1,9}\.[ \t]{0,80}\n{1,2}[AKQJT\d \t-]{8,100}$/m;

function handsOfRows(rows: readonly Line[]): Record<Seat, string> {
  // A suit of ten cards or more fills its column, and leaves one space.
  const suits = rows.map(({ text }) => text.split(/ {2,}|\t+|(?<=(?:^| {2})(?:\S ){9}\S) /));
  if (suits.length !== 4 || suits.some((holdings) => holdings.length !== 4))
    throw new InputError('It needs four rows of four suits, with a dash for a void.');
  return bySeat((seat) => suits.map((holdings) => holdings[seatIndex(seat)]).join('.'));
}

export function* readFourColumns(file: string): Generator<Draft> {
  let open: { readonly head: Line; readonly rows: Line[] } | undefined;
  const draftOf = ({ head, rows }: NonNullable<typeof open>): Draft =>
    bareDraft(head.line, Number.parseInt(head.text, 10) || 1, () => handsOfRows(rows));
  for (const line of linesOf(file)) {
    if (/^\d{1,9}\.$/.test(line.text)) {
      if (open) yield draftOf(open);
      open = { head: line, rows: [] };
    } else if (open && open.rows.length < 4) open.rows.push(line);
  }
  if (open) yield draftOf(open);
}
