import {
  bitOf,
  cardAt,
  cardIndicesIn,
  FOUR,
  highestBit,
  lengthOf,
  lowestBit,
  type Random,
  randomBelow,
  sequencesOf,
  shuffled,
  suitIndexOf,
} from '@tenace/domain';
import { at, changed, type Hands } from './counts.ts';
import { beats, bestOf, type Ending, isDeclaring, liveCards, suitLed, turnOf, type Unseen } from './ending.ts';

/** The bit that says that a seat has shown out of a suit. */
export const voidBit = (seat: number, suit: number): number => 1 << (4 * suit + seat);

const poolCards = ({ pool }: Ending): number[] => FOUR.flatMap((suit) => cardIndicesIn(suit, at(pool, suit)));

/** The cards of one suit in the pool that differ in their effect, lowest first. */
function distinctCards(ending: Ending, suit: number, lowestOnly: boolean): number[] {
  const { pool, trick, terms } = ending;
  const cards = at(pool, suit);
  const best = trick.length > 0 ? bestOf(trick, terms.trumps) : -1;
  const hiddenFollows = terms.hidden.some((seat) => ((seat - ending.leader) & 3) > trick.length);
  return sequencesOf(cards, liveCards(ending, suit) - cards).flatMap((sequence, index) => {
    const low = cardAt(suit, lowestBit(sequence));
    const contends = best < 0 || beats(low, best, terms.trumps);
    if (!contends) return index > 0 && lowestOnly ? [] : [low];
    const rest = sequence - lowestBit(sequence);
    if (!hiddenFollows || !rest) return [low];
    // A middle card leaves the next hidden hand free both to overtake and to duck.
    return rest === highestBit(rest) ? [low, cardAt(suit, rest)] : [cardAt(suit, lowestBit(rest))];
  });
}

/** Every possible layout at once: a hidden seat may play any unseen card that the counts and shown voids allow. */
export class Pool implements Unseen {
  readonly certain: boolean = false;
  readonly isRough: boolean;
  /** By seat, how many unseen cards it holds. */
  readonly #room: readonly number[];
  readonly #voids: number;

  constructor(room: readonly number[], voids: number, isRough: boolean = false) {
    this.#room = room;
    this.#voids = voids;
    this.isRough = isRough;
  }

  rough(): Pool {
    return new Pool(this.#room, this.#voids, true);
  }

  plays(ending: Ending): [number, Unseen][] {
    const seat = turnOf(ending);
    const led = suitLed(ending);
    const lengths = ending.pool.map(lengthOf);
    // When a single trick sinks the claim, nothing is gained by throwing a higher card than necessary.
    const lowestOnly = this.isRough || (ending.need === ending.left && isDeclaring(ending.terms));
    const plays: [number, Unseen][] = [];
    for (const suit of FOUR) {
      const known = this.#given(seat, suit, lengths, led >= 0 && suit !== led ? voidBit(seat, led) : 0);
      if (known) for (const card of distinctCards(ending, suit, lowestOnly)) plays.push([card, known]);
    }
    return plays;
  }

  longest({ pool }: Ending, seat: number, suit: number): number {
    return this.#voids & voidBit(seat, suit) ? 0 : Math.min(at(this.#room, seat), lengthOf(at(pool, suit)));
  }

  /** Each suit as long and strong as it can be in each hidden hand; then each hand with all the high cards. */
  worstLayouts(ending: Ending): Hands[] {
    const { hidden } = ending.terms;
    const byRank = poolCards(ending).sort((a, b) => (a % 13) - (b % 13));
    const stacked = FOUR.filter((suit) => at(ending.pool, suit)).flatMap((suit) => {
      const inSuit = (card: number): boolean => suitIndexOf(card) === suit;
      const cards = [...byRank.filter(inSuit), ...byRank.filter((card) => !inSuit(card))];
      return hidden.map((_, first) => this.#deal(ending, cards, (card, index) => (inSuit(card) ? first : index)));
    });
    return [...stacked, ...hidden.map((_, first) => this.#deal(ending, byRank, () => first))];
  }

  randomLayout(ending: Ending, random: Random): Hands {
    const cards = shuffled(poolCards(ending), random);
    return this.#deal(ending, cards, () => randomBelow(ending.terms.hidden.length, random));
  }

  mayHold(seat: number, card: number): boolean {
    return !(this.#voids & voidBit(seat, suitIndexOf(card)));
  }

  key({ pool }: Ending): string {
    let voids = this.#voids;
    for (const suit of FOUR) if (!at(pool, suit)) voids &= ~(15 << (4 * suit));
    return String.fromCharCode(voids);
  }

  /** Gives each card to the hidden seat that `wish` numbers, or else to the next that can hold it. */
  #deal(ending: Ending, cards: readonly number[], wish: (card: number, index: number) => number): Hands {
    const { hidden } = ending.terms;
    let hands = ending.seen;
    let lengths = ending.pool.map(lengthOf);
    let rest: Pool = this;
    for (const [index, card] of cards.entries()) {
      const suit = suitIndexOf(card);
      const first = wish(card, index);
      for (const step of hidden.keys()) {
        const seat = at(hidden, (first + step) % hidden.length);
        const next: Pool | null = rest.#given(seat, suit, lengths, 0);
        if (!next) continue;
        [rest, hands, lengths] = [next, changed(hands, 4 * seat + suit, bitOf(card)), changed(lengths, suit, -1)];
        break;
      }
    }
    return hands;
  }

  /** What is known once `seat` takes a card of `suit` from the pool and shows `voids`; null if no layout allows it. */
  #given(seat: number, suit: number, lengths: readonly number[], voids: number): Pool | null {
    if (!at(lengths, suit) || !at(this.#room, seat) || this.#voids & voidBit(seat, suit)) return null;
    const next = new Pool(changed(this.#room, seat, -1), this.#voids | voids, this.isRough);
    return next.#fits(changed(lengths, suit, -1)) ? next : null;
  }

  /** Hall's theorem: each group of seats must find enough cards in the suits that one of them may still hold. */
  #fits(lengths: readonly number[]): boolean {
    if (!this.#voids) return true;
    let holders = 0;
    for (const seat of FOUR) if (at(this.#room, seat)) holders |= 1 << seat;
    for (let group = holders; group; group = (group - 1) & holders) {
      let spare = 0;
      for (const suit of FOUR) if (group & ~(this.#voids >> (4 * suit))) spare += at(lengths, suit);
      for (const seat of FOUR) if (group & (1 << seat)) spare -= at(this.#room, seat);
      if (spare < 0) return false;
    }
    return true;
  }
}
