import type { Random } from '@tenace/domain';
import type { Playout } from './playout.ts';
import { policyCard } from './policy.ts';

/** A node grows children once it has had so many visits. */
const VISITS_TO_GROW = 8;
/** In tricks: the head start of the policy's card, and the weight of curiosity. */
const TRUST = 0.5;
const CURIOSITY = 0.3;
/** A node starts as if it had had so many visits that gained nothing, so that one lucky playout does not lead. */
const DOUBT = 4;

/** What a finished playout gained for North-South. */
export type Gain = (play: Playout) => number;

export function finish(play: Playout, random: Random): void {
  while (!play.isOver) play.play(policyCard(play, random));
}

/** A sequence of cards. One node serves every layout in which they can be played: that is the information set. */
export class TreeNode {
  readonly #children: Map<number, TreeNode> = new Map();
  #visits: number = 0;
  /** How often its card could have been chosen. A hidden hand holds it in only some layouts. */
  #offers: number = 0;
  #gainNS: number = 0;

  /** Goes down the tree, plays the rest by the policy, and credits the result to each node on the way. */
  visit(play: Playout, gainOf: Gain, random: Random): number {
    let gain: number;
    if (play.isOver || this.#visits < VISITS_TO_GROW) {
      finish(play, random);
      gain = gainOf(play);
    } else {
      const card = this.#select(play, random);
      play.play(card);
      gain = this.#child(card).visit(play, gainOf, random);
    }
    this.#visits++;
    this.#gainNS += gain;
    return gain;
  }

  #child(card: number): TreeNode {
    const child = this.#children.get(card) ?? new TreeNode();
    this.#children.set(card, child);
    return child;
  }

  /** The upper confidence bound, for the side on turn. */
  #select(play: Playout, random: Random): number {
    const natural = play.choiceFor(policyCard(play, random));
    const sign = play.turn % 2 === 0 ? 1 : -1;
    const usual = this.#gainNS / this.#visits;
    let [best, highest] = [natural, -Infinity];
    for (const card of play.choices()) {
      const child = this.#child(card);
      child.#offers++;
      const edge = (sign * (child.#gainNS - usual * child.#visits)) / (child.#visits + DOUBT);
      const curiosity = CURIOSITY * Math.sqrt(Math.log(child.#offers) / (child.#visits + 1));
      const bound = edge + curiosity + (card === natural ? TRUST : 0);
      if (bound > highest) [best, highest] = [card, bound];
    }
    return best;
  }
}
