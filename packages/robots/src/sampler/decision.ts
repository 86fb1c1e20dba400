import {
  type Card,
  cardsIn,
  getPartner,
  type Hand,
  type Holdings,
  holdingAt,
  holdingMask,
  holdingOf,
  SUITS,
  seatIndex,
  suitOf,
  withoutCards,
} from '@tenace/domain';
import { LRUCache } from 'lru-cache';
import { hasDiscarded, type SignalCard, signalCards } from '../carding/signals.ts';
import { isAgreedLead } from '../conventional-lead.ts';
import { highest, isHonour, lowest } from '../holdings.ts';
import { type Habits, type Moment, playOptions } from './play-traits.ts';
import { scoreOf } from './traits.ts';

/** The chance of a card that no habit explains: a false card, or a slip. */
const ODD_CARD = 0.003;
/** How likely partner is to play a spot card, beside the clearest true signal. People do not always signal. */
const SIGNALS = { lessClear: 0.4, untrue: 0.15 } as const;
/** A defender's signal is not meant for declarer, who trusts it less. */
const UNTRUE_TO_DECLARER = 0.2;
/** How likely partner is to make an opening lead that breaks the agreements, beside a stranger. */
const UNAGREED_LEAD = 0.1;
/**
 * How far declarer counts on second hand's covering or splitting honours, beside the recorded players' habit. A good
 * defender plays low just when that leaves a guess, so a safety play must not be given up for it.
 */
const HELPFUL_HONOUR = 0.15;
/** What the three suits that were not chosen usually have to offer. */
const USUAL_RIVALS = 4;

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

/** The chance of `card`, given that one of `signals` is played. */
function shareOf(signals: readonly SignalCard[], card: Card, untrue: number): number {
  const clearest = signals.find(({ isTrue }) => isTrue);
  const oddsOf = (each: SignalCard): number => (each === clearest ? 1 : each.isTrue ? SIGNALS.lessClear : untrue);
  const all = signals.reduce((sum, each) => sum + oddsOf(each), 0);
  return oddsOf(signals.find((each) => each.card === card) as SignalCard) / all;
}

/** A card from a hidden hand, and how likely each hand would have been to choose it. */
export class Decision {
  readonly seat: number;
  readonly suit: number;
  /** When it does, only that suit has any bearing. */
  readonly followsSuit: boolean;
  readonly #moment: Moment;
  readonly #habits: Habits;
  readonly #isPartners: boolean;
  readonly #readsSignals: boolean;
  readonly #untrue: number;
  /** Whether what it says depends on the other suits too. */
  readonly #speaksOfHand: boolean;
  readonly #gone: readonly number[];
  readonly #appeals = new Map<number, Appeal>();

  /** Partner's signals are always read, and an opponent's if `isWatched`. */
  constructor(moment: Moment, habits: Habits, isWatched: boolean) {
    const [led] = moment.current.cards;
    this.seat = seatIndex(moment.turn);
    this.suit = SUITS.indexOf(suitOf(moment.card));
    this.followsSuit = led !== undefined && suitOf(led) === suitOf(moment.card);
    this.#moment = moment;
    this.#habits = habits;
    this.#isPartners = moment.turn === getPartner(moment.view.seat);
    this.#readsSignals = this.#isPartners || isWatched;
    this.#untrue = this.#isPartners ? SIGNALS.untrue : UNTRUE_TO_DECLARER;
    this.#speaksOfHand = led
      ? this.#readsSignals && !this.followsSuit && !hasDiscarded(moment)
      : this.#isPartners && isLedForRuff(moment);
    this.#gone = SUITS.map((suit) => holdingMask(moment.before, suit));
  }

  /** Given the holding that was dealt in the card's suit. It is only a first estimate unless the card followed suit. */
  scoreInSuit(mask: number): number {
    const { played, all } = this.#appeal(this.suit, mask);
    return Math.log(ODD_CARD + played / (this.followsSuit ? all : all + USUAL_RIVALS));
  }

  /** What the whole hand adds to that estimate. */
  scoreInHand(dealt: Holdings): number {
    const mask = holdingAt(dealt, this.seat, this.suit);
    let all = 0;
    for (let suit = 0; suit < 4; suit++) all += this.#appeal(suit, holdingAt(dealt, this.seat, suit)).all;
    const played = this.#speaksOfHand ? this.#signalled(dealt) : this.#appeal(this.suit, mask).played;
    return Math.log(ODD_CARD + played / all) - this.scoreInSuit(mask);
  }

  #signalled(dealt: Holdings): number {
    const held = this.#gone.flatMap((gone, suit) => cardsIn(suit, holdingAt(dealt, this.seat, suit) & ~gone));
    const signals = this.#signalsIn(held);
    const { played } = this.#appeal(this.suit, holdingAt(dealt, this.seat, this.suit));
    if (!signals.some(({ card }) => card === this.#moment.card)) return played;
    // Partner would rather discard another suit than one in which every card misleads.
    return (
      played *
      signals.length *
      shareOf(signals, this.#moment.card, this.#untrue) *
      (signals.some(({ isTrue }) => isTrue) ? 1 : this.#untrue)
    );
  }

  #signalsIn(held: Hand): SignalCard[] {
    const moment = this.#moment;
    const { contract, trumps, finished, current, turn } = moment;
    const { carding } = this.#habits;
    const play = { contract, trumps, finished, current, turn, carding, held, givesRuff: this.#speaksOfHand };
    return signalCards(play, suitOf(moment.card));
  }

  #appeal(suit: number, mask: number): Appeal {
    const key = (suit << 13) | mask;
    let appeal = this.#appeals.get(key);
    if (!appeal) {
      appeal = this.#measure(suit, cardsIn(suit, mask & ~(this.#gone[suit] as number)));
      this.#appeals.set(key, appeal);
    }
    return appeal;
  }

  /** How much of the recorded players' liking for some equal cards holds for this player. */
  #faithIn(cards: Hand, holding: Hand): number {
    const { before, contract, current, view } = this.#moment;
    if (this.#isPartners && before.length === 0)
      return isAgreedLead(highest(cards), holding, contract.strain, this.#habits.carding) ? 1 : UNAGREED_LEAD;
    const isSecondHand = view.seat === contract.declarer && this.followsSuit && current.cards.length === 1;
    return isSecondHand && isHonour(highest(cards)) && !cards.includes(lowest(holding)) ? HELPFUL_HONOUR : 1;
  }

  #measure(suit: number, holding: Hand): Appeal {
    if (holding.length === 0) return { played: 0, all: 0 };
    const moment = this.#moment;
    const appeals = new Map<Card, number>();
    for (const { cards, traits } of playOptions(moment, holding, this.#habits)) {
      const appeal = Math.exp(scoreOf(traits)) * this.#faithIn(cards, holding);
      for (const card of cards) appeals.set(card, appeal / cards.length);
    }
    const sumOf = (cards: Hand): number => cards.reduce((sum, card) => sum + (appeals.get(card) ?? 0), 0);
    const all = sumOf(holding);
    const signals = this.#readsSignals && suit === this.suit ? this.#signalsIn(holding) : [];
    const spots = signals.map(({ card }) => card);
    if (!spots.includes(moment.card)) return { played: sumOf([moment.card]), all };
    // Habit says whether a spot card is played, and the agreements say which.
    return {
      played: sumOf(spots) * (this.followsSuit ? shareOf(signals, moment.card, this.#untrue) : 1 / spots.length),
      all,
    };
  }
}

/** A seat weighs the same earlier cards again at each of its turns. */
const recent = new LRUCache<string, Decision>({ max: 200 });

export function decisionAt(moment: Moment, habits: Habits, isWatched: boolean): Decision {
  const { view, contract, before, card } = moment;
  const key = JSON.stringify([view.seat, view.hand, view.dummy, contract, before, card, habits, isWatched]);
  const decision = recent.get(key) ?? new Decision(moment, habits, isWatched);
  recent.set(key, decision);
  return decision;
}
