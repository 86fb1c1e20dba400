import { bySeat, formatHand, InputError, PACK, type Seat, seatIndex } from '@tenace/domain';
import { bareDraft } from '../bare-draft.ts';
import type { Draft } from '../draft.ts';
import { linesOf } from '../lines.ts';

export const DLM_BOARD = /^Board \d{2,3} ?= ?[a-p]{26}/m;

const LETTER_A = 'a'.charCodeAt(0);

/** Each letter gives the owners of two cards, from the ace of spades down. The digits check the letters and the number. */
function handsOf(board: number, value: string): Record<Seat, string> {
  const [, letters = '', sum] = /^([a-p]{26})(\d{3})$/.exec(value) ?? [];
  const codes = Array.from(letters, (letter) => letter.charCodeAt(0));
  if (codes.reduce((all, code) => all ^ code, board) !== Number(sum))
    throw new InputError('Its cards are damaged: they do not fit their checksum.');
  const owners = codes.flatMap((code) => [(code - LETTER_A) >> 2, (code - LETTER_A) & 3]);
  return bySeat((seat) => formatHand(PACK.filter((_, card) => owners[card] === seatIndex(seat))));
}

/** Duplimate's file always has 99 boards. Those outside the stated range are filler. */
export function* readDlm(file: string): Generator<Draft> {
  const stated = (name: string): string | undefined => new RegExp(`^${name} board ?= ?(\\d+)`, 'im').exec(file)?.[1];
  const [from, to] = [Number(stated('From') ?? 1), Number(stated('To') ?? Infinity)];
  for (const { line, text } of linesOf(file)) {
    const [, number, value = ''] = /^Board (\d{1,3}) ?= ?(.*)/.exec(text) ?? [];
    const board = Number(number);
    if (board >= Math.max(1, from) && board <= to) yield bareDraft(line, board, () => handsOf(board, value));
  }
}
