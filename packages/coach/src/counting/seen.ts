import {
  bySeat,
  type Card,
  type Contract,
  contractOf,
  type Hand,
  PACK,
  playersOf,
  SEATS,
  type Seat,
  type Suit,
  seatAfter,
  suitOf,
  type TableView,
  withoutCards,
} from '@tenace/domain';

/** A view, sorted for counting. */
export interface Seen {
  readonly view: TableView;
  readonly contract: Contract;
  /** From the person's left. There are three before the opening lead, and then two. */
  readonly hidden: readonly Seat[];
  readonly playedBy: Readonly<Record<Seat, Hand>>;
  /** The trick, from 1, at which a seat first failed to follow to a suit. */
  readonly shownOut: Readonly<Record<Seat, Partial<Record<Suit, number>>>>;
  /** The cards that the hidden hands still hold, highest first in each suit. */
  readonly out: Hand;
  /** Those that the hands in sight still hold. */
  readonly inSight: Hand;
}

export function seenFrom(view: TableView): Seen {
  const { played, hands, seat } = view;
  const contract = contractOf(view) as Contract;
  const playedBy = bySeat((): Card[] => []);
  const shownOut = bySeat((): Partial<Record<Suit, number>> => ({}));
  for (const [index, player] of playersOf(contract, played).entries()) {
    const [card, led] = [played[index] as Card, suitOf(played[index - (index % 4)] as Card)];
    playedBy[player].push(card);
    if (suitOf(card) !== led) shownOut[player][led] ??= Math.floor(index / 4) + 1;
  }
  const dealt = SEATS.flatMap((each) => hands[each] ?? []);
  return {
    view,
    contract,
    hidden: [1, 2, 3].map((steps) => seatAfter(seat, steps)).filter((each) => !hands[each]),
    playedBy,
    shownOut,
    out: withoutCards(PACK, [...dealt, ...played]),
    inSight: withoutCards(dealt, played),
  };
}
