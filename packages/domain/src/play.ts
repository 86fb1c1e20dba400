import { type Contract, type Strain, trumpsOf } from './calls.ts';
import { type Card, type Deal, type Hand, rankValue, SUIT_NAMES, suitOf, withoutCards } from './cards.ts';
import { displayCard } from './display.ts';
import { InputError, refuse, VALID, type Validation } from './refusal.ts';
import { getOpeningLeader, SEAT_NAMES, type Seat, type Side, seatAfter, sideOf } from './seats.ts';

/** All of a contract that the play depends on. */
export type PlayTerms = Pick<Contract, 'strain' | 'declarer'>;

export interface Trick {
  readonly leader: Seat;
  /** In the order played. */
  readonly cards: readonly Card[];
  /** Null until the fourth card. */
  readonly winner: Seat | null;
}

export interface PlayProgress {
  readonly finished: readonly Trick[];
  /** Has no cards when a lead is due. */
  readonly current: Trick;
  readonly turn: Seat;
  readonly won: Readonly<Record<Side, number>>;
}

/** Law 44E and F. `best` is the card that holds the trick so far. */
export const beats = (card: Card, best: Card, strain: Strain): boolean =>
  suitOf(card) === suitOf(best) ? rankValue(card) > rankValue(best) : suitOf(card) === trumpsOf(strain);

/** Which of a trick's cards holds it so far. */
export const winningIndex = (cards: readonly Card[], strain: Strain): number =>
  cards.reduce((best, card, index) => (beats(card, cards[best] as Card, strain) ? index : best), 0);

export function progressOf(terms: PlayTerms, played: readonly Card[]): PlayProgress {
  const finished: Trick[] = [];
  const won = { NS: 0, EW: 0 };
  let leader = getOpeningLeader(terms.declarer);
  for (let start = 0; start + 4 <= played.length; start += 4) {
    const cards = played.slice(start, start + 4);
    const winner = seatAfter(leader, winningIndex(cards, terms.strain));
    finished.push({ leader, cards, winner });
    won[sideOf(winner)]++;
    // Law 44G.
    leader = winner;
  }
  const cards = played.slice(4 * finished.length);
  return { finished, current: { leader, cards, winner: null }, turn: seatAfter(leader, cards.length), won };
}

/** Who played each card. */
export function playersOf(terms: PlayTerms, played: readonly Card[]): Seat[] {
  const { finished, current } = progressOf(terms, played);
  return [...finished, current].flatMap((trick) => trick.cards.map((_, step) => seatAfter(trick.leader, step)));
}

/** Law 44C: follow suit if possible. `held` is what remains of the hand; `trick` is the cards on the table. */
export function playableCards(held: Hand, trick: readonly Card[]): Card[] {
  const lead = trick[0];
  const following = lead ? held.filter((card) => suitOf(card) === suitOf(lead)) : [];
  return following.length > 0 ? following : [...held];
}

export function validateCard(seat: Seat, held: Hand, trick: readonly Card[], card: Card): Validation {
  if (!held.includes(card)) return refuse('card-not-held', `${SEAT_NAMES[seat]} does not hold ${displayCard(card)}.`);
  const lead = trick[0];
  if (lead && !playableCards(held, trick).includes(card)) {
    return refuse('must-follow-suit', `${SEAT_NAMES[seat]} must follow suit: ${SUIT_NAMES[suitOf(lead)]} were led.`);
  }
  return VALID;
}

/** Throws an InputError that names the first illegal card. Hands that are not known may be left out. */
export function checkPlay(hands: Partial<Deal>, terms: PlayTerms, played: readonly Card[]): void {
  if (played.length > 52) throw new InputError(`The play has ${played.length} cards, but a board has only 52.`);
  const known = new Set(Object.values(hands).flat());
  const voids = new Set<string>();
  for (const [index, seat] of playersOf(terms, played).entries()) {
    const card = played[index] as Card;
    const before = played.slice(0, index);
    const trick = before.slice(index - (index % 4));
    const fail = (cause: string): never => {
      throw new InputError(`${displayCard(card)} at trick ${Math.floor(index / 4) + 1} is illegal. ${cause}`);
    };
    if (before.includes(card)) fail('It has already been played.');
    const hand = hands[seat];
    const held = hand ? withoutCards(hand, before) : known.has(card) ? [] : [card];
    const verdict = validateCard(seat, held, trick, card);
    if (!verdict.valid) fail(verdict.error);
    if (voids.has(seat + suitOf(card))) fail(`${SEAT_NAMES[seat]} has shown out of ${SUIT_NAMES[suitOf(card)]}.`);
    if (trick[0] && suitOf(trick[0]) !== suitOf(card)) voids.add(seat + suitOf(trick[0]));
  }
}
