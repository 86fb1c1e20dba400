import { bySeat, InputError, parseSeat, RANKS, type Rank, type Seat, seatIndex } from '@tenace/domain';
import { bareDraft } from '../bare-draft.ts';
import type { Draft } from '../draft.ts';
import { type Line, linesOf } from '../lines.ts';

// What the dealer program prints. Its other lines, such as the count of hands generated, are skipped.

const HAND = /(?:^|\s)([nesw]) ([\w-]{0,14}\.[\w-]{0,14}\.[\w-]{0,14}\.[\w-]{0,14})(?!\S)/gi;

/** `printoneline`, or `printcompact`, which has a line for each hand. */
export const ONE_LINE = /(?:^|\s)[nesw] (?:[\w-]{0,14}\.){3}[\w-]{0,14}\s{1,4}[nesw] [\w-]{0,14}\./im;

/** A board ends where a seat comes again. */
export function* readOneLines(file: string): Generator<Draft> {
  let [board, start, hands] = [0, 1, new Map<Seat, string>()];
  const draftOf = (given: ReadonlyMap<Seat, string>): Draft =>
    bareDraft(start, ++board, () => Object.fromEntries(given));
  for (const { line, text } of linesOf(file)) {
    const found = Array.from(text.matchAll(HAND), ([, seat = '', hand = '']) => [parseSeat(seat), hand] as const);
    if (found.some(([seat]) => hands.has(seat))) {
      yield draftOf(hands);
      hands = new Map();
    }
    if (hands.size === 0) start = line;
    for (const [seat, hand] of found) hands.set(seat, hand);
  }
  if (hands.size > 0) yield draftOf(hands);
}

/** `printall`: a number, and then a row for each suit, with a column for each seat from North. */
export const FOUR_COLUMNS = /^[ \t]{0,80}\d{1,9}\.[ \t]{0,80}\n{1,2}[AKQJT\d \t-]{8,100}$/m;

/** A suit of ten cards or more fills its column, and leaves one space. It ends where the ranks stop falling. */
function holdingsIn(cell: string): string[] {
  const cards = cell.split(' ', 15);
  if (cards.length <= 10) return [cell];
  const order = (place: number): number => RANKS.indexOf(cards[place] as Rank);
  const rise = cards.findIndex((_, place) => place >= 10 && order(place) <= order(place - 1));
  const end = rise < 0 ? 10 : rise;
  return [cards.slice(0, end).join(''), cards.slice(end).join('')];
}

function handsOfRows(rows: readonly Line[]): Record<Seat, string> {
  const suits = rows.map(({ text }) => {
    const cells = text.split(/ {2,}|\t+/);
    return cells.length === 4 ? cells : cells.flatMap(holdingsIn);
  });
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
