import {
  type BotRequest,
  getNextPlayer,
  type Holdings,
  holdingAt,
  lengthOf,
  pointsAt,
  pointsIn,
  seatIndex,
} from '@tenace/domain';
import { leadCluesOf } from '../carding/lead-directing.ts';
import { cardingAt } from '../carding/partnerships.ts';
import { hiddenSeats, type Knowledge } from '../knowledge.ts';
import { isDisclosed } from '../systems.ts';
import { AuctionTraits } from './auction-traits.ts';
import { type Decision, decisionAt } from './decision.ts';
import { momentsOf } from './play-traits.ts';
import { scoreOf } from './traits.ts';

export interface SamplingRequest extends BotRequest {
  /** Declarer reads the defenders' signals too, if their system is disclosed. */
  readonly watchesSignals?: boolean;
}

/** Keeps the answers of a function of the whole numbers below `size`. */
class Table {
  readonly #values: Float32Array;
  readonly #valueFor: (key: number) => number;

  constructor(size: number, valueFor: (key: number) => number) {
    this.#values = new Float32Array(size).fill(Number.NaN);
    this.#valueFor = valueFor;
  }

  at(key: number): number {
    if (Number.isNaN(this.#values[key])) this.#values[key] = this.#valueFor(key);
    return this.#values[key] as number;
  }
}

/** How likely the calls and cards so far would be from a deal, as a logarithm in two parts that add up. */
export class Likelihood {
  readonly auction: AuctionTraits;
  readonly #hidden: readonly number[];
  readonly #declarer: number;
  readonly #freeChoices: readonly Decision[];
  readonly #ofHolding: Table;
  readonly #ofPoints: Table;
  readonly #ofStrength: Table;
  readonly #ofFit: Table;

  /** Of the cards played, only the first `cardsRead` say anything of the cards still hidden. */
  constructor(request: SamplingRequest, known: Knowledge, cardsRead: number = Infinity) {
    const clues = leadCluesOf(request, known.contract);
    const auction = new AuctionTraits(request, known, clues.asked);
    const isWatched = known.declaring && !!request.watchesSignals && isDisclosed(request, getNextPlayer(known.turn));
    const decisions = momentsOf(request, known.contract)
      .slice(0, cardsRead)
      .filter(({ turn }) => !known.hands[turn])
      .map((moment) => decisionAt(moment, { ...clues, carding: cardingAt(request, moment.turn) }, isWatched));
    this.auction = auction;
    this.#hidden = hiddenSeats(known).map(seatIndex);
    this.#declarer = seatIndex(known.contract.declarer);
    this.#freeChoices = decisions.filter((decision) => !decision.followsSuit);
    const ofBidding = new Table(16 << 8, (key) =>
      scoreOf(auction.ofHolding(key >> 10, (key >> 8) & 3, (key >> 4) & 15, key & 15)),
    );
    const bySeatAndSuit = Array.from({ length: 16 }, (_, place) =>
      decisions.filter(({ seat, suit }) => 4 * seat + suit === place),
    );
    this.#ofHolding = new Table(16 << 13, (key) => {
      const place = key >> 13;
      const mask = key & 0x1fff;
      let score = ofBidding.at((place << 8) | (lengthOf(mask) << 4) | pointsIn(mask));
      for (const decision of bySeatAndSuit[place] as Decision[]) score += decision.scoreInSuit(mask);
      return score;
    });
    this.#ofPoints = new Table(4 << 6, (key) => scoreOf(auction.ofPoints(key >> 6, key & 63)));
    this.#ofStrength = new Table(41, (points) => scoreOf(auction.ofStrength(points)));
    this.#ofFit = new Table(4 << 4, (key) => scoreOf(auction.ofFit(key >> 4, key & 15)));
  }

  /** The part that is quick to find: points, lengths, and what each card says of its own suit. */
  outline(dealt: Holdings): number {
    const declarer = this.#declarer;
    const dummy = declarer ^ 2;
    let score = this.#ofStrength.at(pointsAt(dealt, declarer) + pointsAt(dealt, dummy));
    for (const seat of this.#hidden) score += this.#ofPoints.at((seat << 6) | pointsAt(dealt, seat));
    for (let suit = 0; suit < 4; suit++) {
      score += this.#ofFit.at((suit << 4) | lengthOf(holdingAt(dealt, declarer, suit) | holdingAt(dealt, dummy, suit)));
      for (const seat of this.#hidden)
        score += this.#ofHolding.at((seat << 15) | (suit << 13) | holdingAt(dealt, seat, suit));
    }
    return score;
  }

  /** The rest: each call by the rules' own trees, and the choice of suit for a lead, ruff or discard. */
  detail(dealt: Holdings): number {
    return this.#freeChoices.reduce(
      (sum, decision) => sum + decision.scoreInHand(dealt),
      scoreOf(this.auction.ofCalls(dealt)),
    );
  }
}
