import {
  bySeat,
  type Card,
  type Contract,
  cardIndex,
  cardIndicesIn,
  contractOf,
  type Deal,
  FOUR,
  type GameState,
  getPlayerRole,
  getVisibleHands,
  holdingAt,
  lengthOf,
  masksOf,
  PACK,
  progressOf,
  remainingCards,
  seatIndex,
  suitIndexOf,
} from '@tenace/domain';
import { trumpsIndex } from '@tenace/solver';
import type { Hands } from './counts.ts';
import type { Ending } from './ending.ts';
import { Pool, voidBit } from './pool.ts';

export const realLayout = (state: GameState): Hands => masksOf(bySeat((seat) => remainingCards(state, seat)));

export const dealOf = (layout: Hands): Deal =>
  bySeat((seat) =>
    FOUR.flatMap((suit) => cardIndicesIn(suit, holdingAt(layout, seatIndex(seat), suit))).map(
      (card) => PACK[card] as Card,
    ),
  );

/** All that the person knows from the cards: the hands in sight, the play, and who has shown out. */
export function claimersView(state: GameState, need: number): { ending: Ending; pool: Pool } {
  const contract = contractOf(state) as Contract;
  const { finished, current } = progressOf(contract, state.played);
  const visible = [...getVisibleHands(state)].map(seatIndex);
  const hidden = FOUR.filter((seat) => !visible.includes(seat));
  const own = getPlayerRole(state) === 'defender' ? [seatIndex(state.userPosition)] : visible;
  const real = realLayout(state);

  let voids = 0;
  for (const { leader, cards } of [...finished, current]) {
    const suits = cards.map((card) => suitIndexOf(cardIndex(card)));
    for (const [step, suit] of suits.entries())
      if (suit !== suits[0]) voids |= voidBit((seatIndex(leader) + step) & 3, suits[0] as number);
  }
  const room = FOUR.map((seat) =>
    hidden.includes(seat) ? FOUR.reduce((sum, suit) => sum + lengthOf(holdingAt(real, seat, suit)), 0) : 0,
  );
  const ending: Ending = {
    terms: { trumps: trumpsIndex(contract.strain), own, hidden },
    seen: real.map((cards, index) => (hidden.includes(index >> 2) ? 0 : cards)),
    pool: FOUR.map((suit) => hidden.reduce((cards, seat) => cards | holdingAt(real, seat, suit), 0)),
    leader: seatIndex(current.leader),
    trick: current.cards.map(cardIndex),
    left: 13 - finished.length,
    need,
  };
  return { ending, pool: new Pool(room, voids) };
}
