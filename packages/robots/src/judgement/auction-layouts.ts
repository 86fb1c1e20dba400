import { Distances, holdingsContext, type MadeCall, type Turn } from '@tenace/bidding';
import {
  bitOf,
  cardIndex,
  type Hand,
  lengthOf,
  PACK,
  pointsIn,
  type Random,
  randomBelow,
  shuffled,
  suitIndexOf,
} from '@tenace/domain';
import type { HandContext } from '@tenace/rules';
import { isContested } from './doubt.ts';

/** Four hands that fit the auction, from the player on turn round the table. */
export interface AuctionLayout {
  readonly holdings: readonly number[];
  readonly hands: readonly HandContext[];
}

/** How likely a hand is beside one that fits the book. */
interface Trust {
  /** For each point outside its ranges. A card counts as two points. */
  readonly outside: number;
  /** Within the ranges, when the rules would have made another call. */
  readonly misfit: number;
}

/** For a partner who has kept to the system with nobody in the way, and for anyone else. */
const TRUST = { close: { outside: 0.08, misfit: 0.12 }, loose: { outside: 0.22, misfit: 0.3 } } as const;
/** People judge, but they do not miscount their aces. */
const WRONG_ANSWER = 0.002;

const HIDDEN = ['lho', 'partner', 'rho'] as const;
/** Swaps tried before the first layout, and between two. */
const SWAPS = { first: 600, next: 90 } as const;
/** For one layout, and while every layout tried contradicts an answer. */
const MOST_TRIES = { usual: 24, contradicted: 120 } as const;

interface Player {
  readonly calls: readonly MadeCall[];
  readonly distances: Distances;
  readonly trust: Trust;
  distance: number;
}

const isByTheBook = ({ isByRule, misbid }: MadeCall): boolean => isByRule && !misbid;

function fits({ turn, call, isByRule, needs }: MadeCall, hand: HandContext): boolean {
  if (isByRule) return turn.choose(hand).call === call;
  return needs.length === 0 || needs.some((condition) => condition.compile()(hand));
}

/** Deals the three hidden hands by swapping cards, so that the likelier layouts come the more often (Metropolis). */
export class AuctionLayouts {
  readonly #random: Random;
  readonly #players: readonly Player[];
  readonly #own: HandContext;
  /** Thirteen for each hidden player. */
  readonly #cards: number[];
  readonly #holdings: number[] = new Array(16).fill(0);

  constructor(turn: Turn, hand: Hand, random: Random) {
    const { at } = turn;
    this.#random = random;
    this.#cards = shuffled(PACK.filter((card) => !hand.includes(card)).map(cardIndex), random);
    for (const [place, card] of [...hand.map(cardIndex), ...this.#cards].entries())
      this.#toggle(Math.floor(place / 13), card);
    this.#own = this.#contextOf(0);
    this.#players = HIDDEN.map((player) => {
      const calls = at.callsBy(player) as readonly MadeCall[];
      return {
        calls: calls.slice(calls.at(-1)?.relaxed),
        distances: new Distances(at.hands(player)),
        trust: player === 'partner' && !isContested(turn) && calls.every(isByTheBook) ? TRUST.close : TRUST.loose,
        distance: 0,
      };
    });
    for (const [index, player] of this.#players.entries()) player.distance = this.#distanceOf(index);
    this.#swap(SWAPS.first);
  }

  /** When the calls fit hardly any deal, this is the likeliest of a few. */
  next(): AuctionLayout {
    let best: (AuctionLayout & { readonly odds: number }) | undefined;
    for (let tries = 0; tries < MOST_TRIES[(best?.odds ?? 0) > WRONG_ANSWER ? 'usual' : 'contradicted']; tries++) {
      this.#swap(SWAPS.next);
      const hands = [this.#own, this.#contextOf(1), this.#contextOf(2), this.#contextOf(3)];
      const layout = { holdings: [...this.#holdings], hands, odds: this.#oddsOf(hands) };
      if (this.#random() < layout.odds) return layout;
      if (!best || layout.odds > best.odds) best = layout;
    }
    return best as AuctionLayout;
  }

  /** What the cards themselves say, beyond shape and points. */
  #oddsOf(hands: readonly HandContext[]): number {
    let odds = 1;
    for (const [index, { calls, trust, distance }] of this.#players.entries()) {
      // A hand outside the ranges has already paid for one misfit.
      let isExcused = distance > 0;
      for (const made of calls) {
        if (fits(made, hands[index + 1] as HandContext)) continue;
        const isAnswer = made.alert && (distance === 0 || made.forcing === 'none');
        odds *= isAnswer ? WRONG_ANSWER : isExcused ? 1 : trust.misfit;
        isExcused = true;
      }
    }
    return odds;
  }

  #swap(count: number): void {
    const cards = this.#cards;
    for (let tried = 0; tried < count; tried++) {
      const pair = randomBelow(39 * 26, this.#random);
      const one = pair % 39;
      const first = Math.floor(one / 13);
      const other = (13 * (first + 1) + Math.floor(pair / 39)) % 39;
      const second = Math.floor(other / 13);
      const given = cards[one] as number;
      const taken = cards[other] as number;
      this.#exchange(first, second, given, taken);
      const a = this.#players[first] as Player;
      const b = this.#players[second] as Player;
      const farA = this.#distanceOf(first);
      const farB = this.#distanceOf(second);
      const isWorse = farA > a.distance || farB > b.distance;
      if (isWorse && this.#random() > a.trust.outside ** (farA - a.distance) * b.trust.outside ** (farB - b.distance)) {
        this.#exchange(first, second, given, taken);
        continue;
      }
      a.distance = farA;
      b.distance = farB;
      cards[one] = taken;
      cards[other] = given;
    }
  }

  #exchange(first: number, second: number, given: number, taken: number): void {
    this.#toggle(first + 1, given);
    this.#toggle(first + 1, taken);
    this.#toggle(second + 1, given);
    this.#toggle(second + 1, taken);
  }

  #toggle(seat: number, card: number): void {
    (this.#holdings[4 * seat + suitIndexOf(card)] as number) ^= bitOf(card);
  }

  #distanceOf(index: number): number {
    const at = 4 * (index + 1);
    const spades = this.#holdings[at] as number;
    const hearts = this.#holdings[at + 1] as number;
    const diamonds = this.#holdings[at + 2] as number;
    const hcp = pointsIn(spades) + pointsIn(hearts) + pointsIn(diamonds) + pointsIn(this.#holdings[at + 3] as number);
    return (this.#players[index] as Player).distances.of(lengthOf(spades), lengthOf(hearts), lengthOf(diamonds), hcp);
  }

  #contextOf(seat: number): HandContext {
    return holdingsContext(...(this.#holdings.slice(4 * seat, 4 * seat + 4) as [number, number, number, number]));
  }
}
