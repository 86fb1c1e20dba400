import { rankBitOf, suitIndexOf } from '@tenace/domain';
import { type Kernel, startKernel } from './kernel.ts';
import type { Layout } from './layout.ts';
import { checkLimit, type Limit, SearchStopped } from './limit.ts';

/**
 * The fast, unchecked way to ask questions: `setUp` a position, then ask about it as often as needed.
 * Tricks are always those of the side on turn, from the current trick onwards. Cards must be legal.
 * What it learns serves later questions and positions until the trumps change.
 */
export class Solver {
  #limit: Limit = {};
  readonly #kernel: Kernel = startKernel(() => this.#checkIn());
  /** By turn from the leader, with the cards on the table put back. */
  readonly #holdings: Uint16Array = new Uint16Array(this.#kernel.memory.buffer, this.#kernel.HOLDINGS.value, 16);
  #turn: number = 0;
  #ledSuit: number = 0;
  #tricksLeft: number = 0;

  /** The tricks that all searches have begun: a measure of work that is the same on any machine. */
  get nodes(): number {
    return this.#kernel.nodeCount();
  }

  /** Fixed when the kernel is built. */
  get memoryBytes(): number {
    return this.#kernel.memory.buffer.byteLength;
  }

  /** The current trick included. */
  get tricksLeft(): number {
    return this.#tricksLeft;
  }

  /** Until the next `setUp`, a search that reaches `limit` throws SearchStopped. */
  setUp({ holdings, trumps, leader, trick }: Layout, limit: Limit = {}): this {
    const own = this.#holdings;
    for (let index = 0; index < 16; index++) own[index] = holdings[(4 * leader + index) & 15] as number;
    trick.forEach((card, turn) => {
      const index = 4 * turn + suitIndexOf(card);
      own[index] = (own[index] as number) | (1 << rankBitOf(card));
    });
    this.#tricksLeft = this.#kernel.setUp(trumps);
    trick.forEach((card, turn) => {
      this.#kernel.play(turn, suitIndexOf(card), rankBitOf(card));
    });
    this.#turn = trick.length;
    this.#ledSuit = suitIndexOf(trick[0] ?? 0);
    this.#limit = limit;
    return this;
  }

  /** In the order of `PACK`. */
  legalCards(): number[] {
    const hand = this.#holdings.subarray(4 * this.#turn, 4 * this.#turn + 4);
    const follows = this.#turn > 0 && hand[this.#ledSuit] !== 0;
    const cards: number[] = [];
    for (let card = 0; card < 52; card++) {
      const suit = suitIndexOf(card);
      if (((hand[suit] as number) >> rankBitOf(card)) & 1 && (!follows || suit === this.#ledSuit)) cards.push(card);
    }
    return cards;
  }

  /** Can the side on turn take `need` tricks: by playing `card` if one is given, and otherwise by best play? */
  canTake(need: number, card?: number): boolean {
    if (card !== undefined) this.#kernel.play(this.#turn, suitIndexOf(card), rankBitOf(card));
    const cardCount = card === undefined ? this.#turn : this.#turn + 1;
    return this.#turn % 2 === 0
      ? this.#kernel.leaderTakes(cardCount, need) !== 0
      : this.#kernel.leaderTakes(cardCount, this.#tricksLeft - need + 1) === 0;
  }

  /** How many tricks the side on turn takes, by playing `card` if one is given. A close guess saves time. */
  tricks(guess: number = this.#tricksLeft / 2, card?: number): number {
    let tricks = Math.max(0, Math.min(this.#tricksLeft, Math.round(guess)));
    if (!this.canTake(tricks, card)) return this.#atMost(tricks - 1, card);
    while (this.canTake(tricks + 1, card)) tricks++;
    return tricks;
  }

  /** The tricks that each of `cards` takes, in their order. `guess` is at the best card's. */
  cardValues(cards: readonly number[] = this.legalCards(), guess?: number): number[] {
    const best = this.tricks(guess);
    return cards.map((card) => this.#atMost(best, card));
  }

  /** Drops all that it has learnt. This costs about a microsecond. */
  forget(): void {
    this.#kernel.forget();
  }

  #checkIn(): void {
    checkLimit(this.#limit);
    if (this.nodes > (this.#limit.nodes ?? Infinity)) throw new SearchStopped('The search has grown too large.');
  }

  #atMost(ceiling: number, card: number | undefined): number {
    let tricks = ceiling;
    while (!this.canTake(tricks, card)) tricks--;
    return tricks;
  }
}

let shared: Solver | undefined;

/** This thread's solver. Sharing it keeps the thread to one table; do not `await` between `setUp` and a question. */
export function sharedSolver(): Solver {
  shared ??= new Solver();
  return shared;
}
