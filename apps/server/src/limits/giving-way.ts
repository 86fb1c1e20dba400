import type { ApplicationOptions } from '@tenace/app';
import type { BotStrategy } from '@tenace/domain';

const MOVES_IN_A_TURN = 6;
/** So that a stream of new connections cannot stop the robots. */
const MOST_TURNS_MISSED = 16;

/**
 * For robots that think on the event loop. Only a few of their moves begin in each turn of the loop, so when work piles
 * up it is the robots who wait, and people's requests are still answered at once.
 */
export class GivingWay {
  readonly #waiting: (() => void)[] = [];
  #begun: number = 0;
  #hasConnection: boolean = false;
  #turnsMissed: number = 0;

  /** Node accepts one connection in each turn of the loop. More may be waiting, so the robots miss this turn. */
  noteConnection(): void {
    this.#hasConnection = true;
  }

  of(strategy: BotStrategy): BotStrategy {
    return {
      bid: (hand, context) => this.#ownTurn().then(() => strategy.bid(hand, context)),
      playCard: (hand, context) => this.#ownTurn().then(() => strategy.playCard(hand, context)),
    };
  }

  /** Where the baseline is also the fallback, it stays the same object: that is how the robots' loop knows. */
  ofBaseline(robots: ApplicationOptions['robots']): ApplicationOptions['robots'] {
    const { strategies, fallback } = robots;
    const baseline = this.of(strategies.baseline);
    return {
      ...robots,
      strategies: { ...strategies, baseline },
      fallback: fallback === strategies.baseline ? baseline : fallback,
    };
  }

  async #ownTurn(): Promise<void> {
    if (this.#begun === MOVES_IN_A_TURN) await new Promise<void>((resolve) => this.#waiting.push(resolve));
    else if (this.#begun++ === 0) setImmediate(() => this.#nextTurn());
  }

  #nextTurn(): void {
    const isMissed = this.#hasConnection && this.#turnsMissed < MOST_TURNS_MISSED;
    this.#hasConnection = false;
    this.#turnsMissed = isMissed ? this.#turnsMissed + 1 : 0;
    const due = isMissed ? [] : this.#waiting.splice(0, MOVES_IN_A_TURN);
    this.#begun = isMissed ? MOVES_IN_A_TURN : due.length;
    if (this.#begun > 0) setImmediate(() => this.#nextTurn());
    for (const begin of due) begin();
  }
}
