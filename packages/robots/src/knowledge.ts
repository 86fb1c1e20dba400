import {
  bySeat,
  bySuit,
  type Card,
  type Carding,
  type Contract,
  contractOf,
  getPartner,
  type Hand,
  legalCardsIn,
  PACK,
  type PlayProgress,
  progressOf,
  rankValue,
  SEATS,
  type Seat,
  type SeatView,
  STANDARD_CARDING,
  type Suit,
  seatAfter,
  sideOf,
  sortCards,
  suitOf,
  trumpsOf,
  withoutCards,
} from '@tenace/domain';

/** What the player who chooses the next card knows for certain. Every list of a hand's cards is highest first. */
export interface Knowledge extends PlayProgress {
  readonly contract: Contract;
  /** The chooser's side's. */
  readonly carding: Carding;
  readonly trumps: Suit | null;
  /** Whether the card is due from declarer or dummy. */
  readonly declaring: boolean;
  /** What remains of the hand on turn. */
  readonly held: Hand;
  readonly legal: Hand;
  /** What remains of each hand in view; null for a hidden one. */
  readonly hands: Readonly<Record<Seat, Hand | null>>;
  /** The cards that the hidden hands share. */
  readonly unseen: Hand;
  /** The suits that each seat has shown out of. */
  readonly voids: Readonly<Record<Seat, ReadonlySet<Suit>>>;
  /** Each seat's cards by suit: those it holds, if it is in view, or else those it could hold. */
  readonly possible: Readonly<Record<Seat, Readonly<Record<Suit, Hand>>>>;
}

function shownVoids({ finished, current }: PlayProgress): Record<Seat, Set<Suit>> {
  const voids = bySeat(() => new Set<Suit>());
  for (const { leader, cards } of [...finished, current]) {
    for (const [step, card] of cards.entries()) {
      const led = suitOf(cards[0] as Card);
      if (suitOf(card) !== led) voids[seatAfter(leader, step)].add(led);
    }
  }
  return voids;
}

export function knowledgeOf(view: SeatView, carding: Carding = STANDARD_CARDING): Knowledge {
  const contract = contractOf(view);
  const legal = sortCards(legalCardsIn(view));
  if (!contract || legal.length === 0) throw new RangeError(`No card is due from ${view.seat}.`);
  const progress = progressOf(contract, view.played);
  const hands = bySeat((seat) => {
    const dealt = seat === view.seat ? view.hand : seat === getPartner(contract.declarer) ? view.dummy : null;
    return dealt && sortCards(withoutCards(dealt, view.played));
  });
  const seen = new Set([...view.hand, ...(view.dummy ?? []), ...view.played]);
  const unseen = PACK.filter((card) => !seen.has(card));
  const voids = shownVoids(progress);
  const possible = bySeat((seat) =>
    bySuit((suit) => (voids[seat].has(suit) ? [] : (hands[seat] ?? unseen).filter((card) => suitOf(card) === suit))),
  );
  return {
    ...progress,
    contract,
    carding,
    trumps: trumpsOf(contract.strain),
    declaring: sideOf(progress.turn) === sideOf(contract.declarer),
    held: hands[progress.turn] as Hand,
    legal,
    hands,
    unseen,
    voids,
    possible,
  };
}

export const isOpeningLead = ({ finished, current }: PlayProgress): boolean =>
  finished.length + current.cards.length === 0;

export const hiddenSeats = (known: Knowledge): Seat[] => SEATS.filter((seat) => !known.hands[seat]);

export const playedBy = ({ finished, current }: PlayProgress): Record<Seat, Card[]> =>
  bySeat((seat) =>
    [...finished, current].flatMap(({ leader, cards }) => cards.filter((_, step) => seatAfter(leader, step) === seat)),
  );

export const mayHold = (known: Knowledge, seat: Seat, suit: Suit): Hand => known.possible[seat][suit];

const opponentsOf = (known: Knowledge): Seat[] => [seatAfter(known.turn, 1), seatAfter(known.turn, 3)];

/** The cards of a suit that either opponent could hold. */
export const outstanding = (known: Knowledge, suit: Suit): Card[] =>
  sortCards([...new Set(opponentsOf(known).flatMap((seat) => mayHold(known, seat, suit)))]);

/** Those of `cards`, all of its suit, that outrank `card`. */
export const above = (card: Card, cards: Hand): Card[] => cards.filter((other) => rankValue(other) > rankValue(card));

/** Whether no opponent can hold a higher card of the suit. */
export const isMaster = (known: Knowledge, card: Card): boolean =>
  above(card, outstanding(known, suitOf(card))).length === 0;

/** The run of equals in the hand on turn that includes `card`: no card that still counts lies between them. */
export function equalsOf(known: Knowledge, card: Card): Card[] {
  const suit = suitOf(card);
  const others = [
    ...outstanding(known, suit),
    ...mayHold(known, getPartner(known.turn), suit),
    ...known.current.cards.filter((played) => suitOf(played) === suit),
  ];
  const standing = above(card, others).length;
  return mayHold(known, known.turn, suit).filter((own) => above(own, others).length === standing);
}

/** Whether a seat is known to be out of a side suit, and could still hold a trump. */
export const canRuff = (known: Knowledge, seat: Seat, suit: Suit): boolean =>
  known.trumps !== null && mayHold(known, seat, suit).length === 0 && mayHold(known, seat, known.trumps).length > 0;

export const opponentCanRuff = (known: Knowledge, suit: Suit): boolean =>
  opponentsOf(known).some((seat) => canRuff(known, seat, suit));
