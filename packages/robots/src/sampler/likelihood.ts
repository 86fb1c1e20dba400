import { type BotRequest, type Holdings, holdingAt, lengthOf, pointsAt, seatIndex } from '@tenace/domain';
import { leadCluesOf } from '../carding/lead-directing.ts';
import { cardingAt } from '../carding/partnerships.ts';
import { hiddenSeats, type Knowledge } from '../knowledge.ts';
import { AuctionTraits } from './auction-traits.ts';
import { type Decision, decisionAt } from './decision.ts';
import { momentsOf } from './play-traits.ts';
import { scoreOf } from './traits.ts';

/** Keeps the answers of a function of the whole numbers below `size`. */
function tabled(size: number, valueFor: (key: number) => number): (key: number) => number {
  const table = new Float32Array(size).fill(Number.NaN);
  return (key) => {
    if (Number.isNaN(table[key])) table[key] = valueFor(key);
    return table[key] as number;
  };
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
    const clues = leadCluesOf(request, known.contract);
    const auction = new AuctionTraits(request, known, clues.asked);
    const decisions = momentsOf(request, known.contract)
      .filter(({ turn }) => !known.hands[turn])
      .map((moment) => decisionAt(moment, { ...clues, carding: cardingAt(request, moment.turn) }));
    this.auction = auction;
    this.#hidden = hiddenSeats(known).map(seatIndex);
    this.#declarer = seatIndex(known.contract.declarer);
    this.#freeChoices = decisions.filter((decision) => !decision.followsSuit);
    this.#ofHolding = tabled(16 << 13, (key) => {
      const [seat, suit, mask] = [key >> 15, (key >> 13) & 3, key & 0x1fff];
      return decisions
        .filter((decision) => decision.seat === seat && decision.suit === suit)
        .reduce((sum, decision) => sum + decision.scoreInSuit(mask), scoreOf(auction.ofHolding(seat, suit, mask)));
    });
    this.#ofPoints = tabled(4 << 6, (key) => scoreOf(auction.ofPoints(key >> 6, key & 63)));
    this.#ofStrength = tabled(41, (points) => scoreOf(auction.ofStrength(points)));
    this.#ofFit = tabled(4 << 4, (key) => scoreOf(auction.ofFit(key >> 4, key & 15)));
  }

  /** The part that is quick to find: points, lengths, and what each card says of its own suit. */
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

  /** The rest: each call by the rules' own trees, and the choice of suit for a lead, ruff or discard. */
  detail(dealt: Holdings): number {
    return this.#freeChoices.reduce(
      (sum, decision) => sum + decision.scoreInHand(dealt),
      scoreOf(this.auction.ofCalls(dealt)),
    );
  }
}
