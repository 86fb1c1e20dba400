// A set of cards is 64 bits: four lanes of 16, spades lowest. Ranks are relative, with the cards of finished tricks
// squeezed out, so that a suit's best card is always bit 15 of its lane. A card is the number of its bit, and a
// holding is one lane. Of two disjoint holdings, the greater number has the higher card.

export const NO_TRUMPS: i32 = 4;
export const NO_CARD: i32 = -1;
export const TOP: u32 = 0x8000;

// @inline
export function suitOf(card: i32): i32 {
  return card >> 4;
}

// @inline
export function bitOf(card: i32): u64 {
  return u64(1) << card;
}

/** The card as a holding. */
// @inline
export function rankBit(card: i32): u32 {
  return u32(1) << (card & 15);
}

// @inline
export function inSuit(holding: u32, suit: i32): u64 {
  return u64(holding) << (suit << 4);
}

// @inline
export function laneOf(card: i32): u64 {
  return u64(0xffff) << (card & 48);
}

/** The places under a card in its suit. */
// @inline
export function below(card: i32): u64 {
  return bitOf(card) - bitOf(card & 48);
}

/** The card and all above it in its suit. */
// @inline
export function downTo(card: i32): u64 {
  return laneOf(card) & -bitOf(card);
}

// @inline
export function topCards(count: i32, suit: i32): u64 {
  return inSuit((u32(0xffff0000) >> count) & 0xffff, suit);
}

// @inline
export function lowest(cards: u64): i32 {
  return i32(ctz(cards));
}

// @inline
export function highest(cards: u64): i32 {
  return 63 - i32(clz(cards));
}

/** How many of the suit's best cards a holding has without a gap. */
// @inline
export function topRun(holding: u32): i32 {
  return i32(clz(~(holding << 16)));
}

/** One card for each run of equals: its highest. */
// @inline
export function runTops(cards: u64): u64 {
  return cards & ~(cards >> 1);
}

/** The lowest card of the run that `card` heads. */
// @inline
export function runBottom(cards: u64, card: i32): i32 {
  return highest(~cards & below(card)) + 1;
}
