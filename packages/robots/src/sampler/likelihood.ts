import {
  type BotRequest,
  cardsIn,
  getPartner,
  type Holdings,
  holdingAt,
  holdingMask,
  holdingOf,
  lengthOf,
  pointsAt,
  SUITS,
  seatIndex,
  suitOf,
  withoutCards,
} from '@tenace/domain';
import { prefersHigher } from '../carding/signals.ts';
import { isHonour, lowest } from '../holdings.ts';
import { hiddenSeats, type Knowledge } from '../knowledge.ts';
import { AuctionTraits } from './auction-traits.ts';
import { faithOf, type Moment, momentsOf, playTraits } from './play-traits.ts';
import { scoreOf } from './traits.ts';

/** How much likelier partner is to play a card when the agreements call for it, as a logarithm. */
const TRUST_IN_PARTNER = 1;
/** The chance of a card that no habit explains: a false card, or a slip. */
const ODD_CARD = 0.003;

/** Keeps the answers of a function of the whole numbers below `size`. */
function tabled(size: number, valueFor: (key: number) => number): (key: number) => number {
  const table = new Float32Array(size).fill(Number.NaN);
  return (key) => {
    if (Number.isNaN(table[key])) table[key] = valueFor(key);
    return table[key] as number;
  };
}

/** The appeal of the card that was played, if it is in a suit, and of all the cards in that suit together. */
interface Appeal {
  readonly played: number;
  readonly all: number;
}

/** Whether a spot card was led, after the first trick, in a side suit that the viewer was out of. */
function isLedForRuff({ current, before, trumps, card, view }: Moment): boolean {
  const isLaterLead = current.cards.length === 0 && before.length > 0;
  const isOut = holdingOf(withoutCards(view.hand, before), suitOf(card)).length === 0;
  return isLaterLead && isOut && trumps !== null && suitOf(card) !== trumps && !isHonour(card);
}

/** A card from a hidden hand, and how likely each hand would have been to choose it. */
class Decision {
  readonly seat: number;
  readonly suit: number;
  /** When it does, only that suit has any bearing. */
  readonly followsSuit: boolean;
  readonly #moment: Moment;
  readonly #trust: number;
  readonly #givesRuff: boolean;
  readonly #gone: readonly number[];
  readonly #appeals = new Map<number, Appeal>();

  constructor(moment: Moment) {
    const [led] = moment.current.cards;
    this.seat = seatIndex(moment.turn);
    this.suit = SUITS.indexOf(suitOf(moment.card));
    this.followsSuit = led !== undefined && suitOf(led) === suitOf(moment.card);
    this.#moment = moment;
    this.#trust = moment.turn === getPartner(moment.view.seat) ? TRUST_IN_PARTNER : 0;
    this.#givesRuff = this.#trust > 0 && isLedForRuff(moment);
    this.#gone = SUITS.map((suit) => holdingMask(moment.before, suit));
  }

  /** Given the holding that was dealt in the suit followed. */
  scoreInSuit(mask: number): number {
    const { played, all } = this.#appeal(this.suit, mask);
    return Math.log(ODD_CARD + played / all);
  }

  scoreInHand(dealt: Holdings): number {
    let [played, all] = [0, 0];
    for (let suit = 0; suit < 4; suit++) {
      const appeal = this.#appeal(suit, holdingAt(dealt, this.seat, suit));
      played += appeal.played;
      all += appeal.all;
    }
    return Math.log(ODD_CARD + played / all) - (this.#givesRuff && this.#asksWrongly(dealt) ? this.#trust : 0);
  }

  /** Whether the card that gave a ruff would have asked for the wrong suit back. */
  #asksWrongly(dealt: Holdings): boolean {
    const { card } = this.#moment;
    const held = this.#gone.flatMap((gone, suit) => cardsIn(suit, holdingAt(dealt, this.seat, suit) & ~gone));
    const spots = holdingOf(held, suitOf(card)).filter((each) => !isHonour(each));
    return spots.length > 1 && (card !== lowest(spots)) !== prefersHigher(this.#moment, held, suitOf(card));
  }

  #appeal(suit: number, mask: number): Appeal {
    const key = (suit << 13) | mask;
    const appeal = this.#appeals.get(key) ?? this.#measure(suit, mask & ~(this.#gone[suit] as number));
    this.#appeals.set(key, appeal);
    return appeal;
  }

  #measure(suit: number, mask: number): Appeal {
    if (mask === 0) return { played: 0, all: 0 };
    const moment = this.#moment;
    const holding = cardsIn(suit, mask);
    const traits = playTraits(moment, holding);
    const appeals = holding.map((card, index) =>
      Math.exp(scoreOf(traits[index] ?? []) + this.#trust * faithOf(moment, holding, card)),
    );
    return { played: appeals[holding.indexOf(moment.card)] ?? 0, all: appeals.reduce((sum, each) => sum + each) };
  }
}

/** How likely the calls and cards so far would be from a deal, as a logarithm in two parts that add up. */
export class Likelihood {
  readonly auction: AuctionTraits;
  readonly #hidden: readonly number[];
  readonly #declarer: number;
  readonly #freeChoices: readonly Decision[];
  readonly #ofHolding: (key: number) => number;
  readonly #ofPoints: (key: number) => number;
  readonly #ofStrength: (points: number) => number;
  readonly #ofFit: (key: number) => number;

  constructor(request: BotRequest, known: Knowledge) {
    const auction = new AuctionTraits(request, known);
    const decisions = momentsOf(request, known.contract)
      .filter(({ turn }) => !known.hands[turn])
      .map((moment) => new Decision(moment));
    this.auction = auction;
    this.#hidden = hiddenSeats(known).map(seatIndex);
    this.#declarer = seatIndex(known.contract.declarer);
    this.#freeChoices = decisions.filter((decision) => !decision.followsSuit);
    this.#ofHolding = tabled(16 << 13, (key) => {
      const [seat, suit, mask] = [key >> 15, (key >> 13) & 3, key & 0x1fff];
      return decisions
        .filter((decision) => decision.followsSuit && decision.seat === seat && decision.suit === suit)
        .reduce((sum, decision) => sum + decision.scoreInSuit(mask), scoreOf(auction.ofHolding(seat, suit, mask)));
    });
    this.#ofPoints = tabled(4 << 6, (key) => scoreOf(auction.ofPoints(key >> 6, key & 63)));
    this.#ofStrength = tabled(41, (points) => scoreOf(auction.ofStrength(points)));
    this.#ofFit = tabled(4 << 4, (key) => scoreOf(auction.ofFit(key >> 4, key & 15)));
  }

  /** The part that is quick to find: points, lengths, and the cards played in following suit. */
  outline(dealt: Holdings): number {
    const declarer = this.#declarer;
    const dummy = declarer ^ 2;
    let score = this.#ofStrength(pointsAt(dealt, declarer) + pointsAt(dealt, dummy));
    for (const seat of this.#hidden) score += this.#ofPoints((seat << 6) | pointsAt(dealt, seat));
    for (let suit = 0; suit < 4; suit++) {
      score += this.#ofFit((suit << 4) | lengthOf(holdingAt(dealt, declarer, suit) | holdingAt(dealt, dummy, suit)));
      for (const seat of this.#hidden)
        score += this.#ofHolding((seat << 15) | (suit << 13) | holdingAt(dealt, seat, suit));
    }
    return score;
  }

  /** The rest: each call by the rules' own trees, and the leads, ruffs and discards. */
  detail(dealt: Holdings): number {
    return this.#freeChoices.reduce(
      (sum, decision) => sum + decision.scoreInHand(dealt),
      scoreOf(this.auction.ofCalls(dealt)),
    );
  }
}
