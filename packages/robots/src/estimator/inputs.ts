import { bitsAbove, type Holdings, holdingAt, lengthOf } from '@tenace/domain';

// What the network is told of one suit, from declarer round the table. Every input is yes or no, and few are yes, so
// they are listed by number.

/** The ace down to the eight. */
const HONOURS = 7;
/** A length has an input for each value, and the last stands for that many or more. */
const LENGTHS = 9;
const FITS = 14;
const SEAT_INPUTS = HONOURS + LENGTHS;

/** For each side: its longer holding, its cards that beat all the other side's, and how many of those it can cash. */
const SIDES_AT = 4 * SEAT_INPUTS;
const SIDE_INPUTS = 3 * LENGTHS;
const FIT_AT = SIDES_AT + 2 * SIDE_INPUTS;
/** A short suit is worth only as much as the trumps beside it. */
const TRUMPS_AT = FIT_AT + FITS;

export const INPUTS = TRUMPS_AT + 4 * LENGTHS;
export const MOST_LISTED = HONOURS + 4 + 6 + 1 + 4;

const capped = (length: number): number => Math.min(length, LENGTHS - 1);

/** Lists the inputs that are yes, and gives how many there are. */
export function listInputs(
  holdings: Holdings,
  declarer: number,
  suit: number,
  trumps: number,
  into: Uint8Array,
): number {
  let count = 0;
  let fit = 0;
  for (let place = 0; place < 4; place++) {
    const seat = (declarer + place) & 3;
    const mask = holdingAt(holdings, seat, suit);
    for (let high = mask >> (13 - HONOURS); high !== 0; high &= high - 1)
      into[count++] = place * SEAT_INPUTS + 31 - Math.clz32(high & -high);
    into[count++] = place * SEAT_INPUTS + HONOURS + capped(lengthOf(mask));
    if (trumps < 4 && suit !== trumps)
      into[count++] = TRUMPS_AT + place * LENGTHS + capped(lengthOf(holdingAt(holdings, seat, trumps)));
    if (place > 1) continue;
    const partners = holdingAt(holdings, (seat + 2) & 3, suit);
    const longer = Math.max(lengthOf(mask), lengthOf(partners));
    const masters = lengthOf(bitsAbove(mask | partners, 0x1fff & ~(mask | partners)));
    const at = SIDES_AT + place * SIDE_INPUTS;
    into[count++] = at + capped(longer);
    into[count++] = at + LENGTHS + capped(masters);
    into[count++] = at + 2 * LENGTHS + capped(cashable(holdings, seat, suit, masters, longer));
    if (place === 0) fit = lengthOf(mask | partners);
  }
  into[count++] = FIT_AT + fit;
  return count;
}

/** Once the masters have drawn the other side's cards, the small ones win too. */
function cashable(holdings: Holdings, seat: number, suit: number, masters: number, longer: number): number {
  const left = lengthOf(holdingAt(holdings, (seat + 1) & 3, suit));
  const right = lengthOf(holdingAt(holdings, (seat + 3) & 3, suit));
  return masters >= Math.max(left, right) ? longer : Math.min(masters, longer);
}
