import { TOP } from './cards';
import { clearHistory } from './history';
import { nodes, search } from './search';
import { clearTable } from './table';
import { dealHolding, FIRST_TRICK, playCard, setTrumps, tricksLeft, trumps } from './trick';

export { LEAD_ROWS, LEAD_UNITS, LEAD_WEIGHTS } from './leads';

// What ../src/kernel.ts calls. It speaks of real ranks, which become relative here.

/** Sixteen 13-bit holdings, from the leader's spades to the fourth hand's clubs, as they were before the lead. */
export const HOLDINGS: usize = memory.data(32, 16);

/** The cards of each suit that any hand holds. */
const LIVE: usize = memory.data(8, 8);

forget();

export function forget(): void {
  clearTable();
  clearHistory();
}

// @inline
function givenHolding(turn: i32, suit: i32): u32 {
  return load<u16>(HOLDINGS + (turn << 3) + (suit << 1));
}

/** How many cards of its suit are above a card. */
// @inline
function placeOf(suit: i32, rank: i32): i32 {
  return popcnt(u32(load<u16>(LIVE + (suit << 1))) >> (rank + 1));
}

/** Takes up the position in HOLDINGS. What the table knows stays true for as long as the trumps are the same. */
export function setUp(newTrumps: i32): i32 {
  if (newTrumps !== trumps) forget();
  setTrumps(newTrumps);
  store<u64>(LIVE, load<u64>(HOLDINGS) | load<u64>(HOLDINGS, 8) | load<u64>(HOLDINGS, 16) | load<u64>(HOLDINGS, 24));
  for (let turn = 0; turn < 4; turn++) {
    for (let suit = 0; suit < 4; suit++) {
      let holding: u32 = 0;
      for (let rest = givenHolding(turn, suit); rest !== 0; rest &= rest - 1) {
        holding |= TOP >> placeOf(suit, ctz(rest));
      }
      dealHolding(turn, suit, holding);
    }
  }
  return tricksLeft(FIRST_TRICK);
}

/** Puts a card on the table. `rank` is its bit in a holding. */
export function play(turn: i32, suit: i32, rank: i32): void {
  playCard(FIRST_TRICK, turn, (suit << 4) + 15 - placeOf(suit, rank));
}

/** Can the leader's side take `need` tricks, once the first `cardCount` cards on the table have been played? */
export function leaderTakes(cardCount: i32, need: i32): bool {
  if (need <= 0 || need > tricksLeft(FIRST_TRICK)) return need <= 0;
  return search(FIRST_TRICK, cardCount, need);
}

export function nodeCount(): f64 {
  return f64(nodes);
}
