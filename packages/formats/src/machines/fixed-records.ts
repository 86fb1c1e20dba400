import { bySeat, formatHand, InputError, PACK, type Seat, seatIndex } from '@tenace/domain';
import { bareDraft } from '../bare-draft.ts';
import type { Draft } from '../draft.ts';
import { ReadingStopped } from '../limits.ts';

// BRI, DGE and DUP, the files of dealing machines. Decoding has already dropped the zero bytes that pad a record.

/** The old IBM codes of ♠, ♥, ♦ and ♣. */
const SUIT_BYTES = [6, 3, 4, 5].map((code) => String.fromCharCode(code));

const DIGITS = '\\d{78}';
const SYMBOLS = `(?:${SUIT_BYTES.map((suit) => `${suit}[AKQJT2-9]{0,13}`).join('')}){4}`;
/** DUP is a BRI and a DGE record, and then two flags, the first board's number, another flag and the count. */
const HEADER = `[YN]{2}([ \\d]{3})[ \\d]{0,5}?(?=${DIGITS}(?!\\d)|$)`;
const RECORD = `(?:(${DIGITS})(?:${SYMBOLS}| {68})?(?:${HEADER})?|(${SYMBOLS}))\\s*`;

export const MACHINE_RECORD = new RegExp(`^(?:${DIGITS}|${SYMBOLS})`);

/** Two digits for each card of North, East and South. 01 is the ace of spades. */
function handsOfDigits(digits: string): Record<Seat, string> {
  const cards = (digits.match(/../g) as string[]).map((number) => {
    const card = PACK[Number(number) - 1];
    if (!card) throw new InputError(`${number} is not a card's number: they run from 01 to 52.`);
    return card;
  });
  return bySeat((seat) => formatHand(cards.slice(13 * seatIndex(seat), 13 * seatIndex(seat) + 13)));
}

function handsOfSymbols(symbols: string): Record<Seat, string> {
  const hands = symbols.split(SUIT_BYTES[0] as string).slice(1);
  return bySeat((seat) => (hands[seatIndex(seat)] as string).replace(/[^AKQJT2-9]/g, '.'));
}

/** These files have no lines, so a fault gives the record's number as its line. */
export function* readFixedRecords(file: string): Generator<Draft> {
  const text = file.trimStart();
  const record = new RegExp(RECORD, 'y');
  let first = 1;
  for (let place = 1; record.lastIndex < text.length; place++) {
    const [whole, digits, stated, symbols = ''] = record.exec(text) ?? [];
    if (!whole) throw new ReadingStopped(place, 'The record is cut short or damaged.');
    if (place === 1) first = Number(stated) || 1;
    yield bareDraft(place, first + place - 1, () => (digits ? handsOfDigits(digits) : handsOfSymbols(symbols)));
  }
}
