import type { Seat } from '@tenace/domain';
import type { Draft } from './draft.ts';
import { dealOfHands } from './setting.ts';

/** A board of which only the cards are given. `handsOf` gives them as text, and may throw an InputError. */
export const bareDraft = (line: number, board: number, handsOf: () => Partial<Record<Seat, string>>): Draft => ({
  line,
  board,
  setting() {
    const hands = handsOf();
    return { deal: dealOfHands((seat) => hands[seat] ?? ''), dealer: null, vul: null, notes: {} };
  },
  replay: () => undefined,
});
