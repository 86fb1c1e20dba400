import { cardAt, FOUR, holdingAt, holds, lengthOf, lowestBit, sequencesOf } from '@tenace/domain';
import { at, type Hands } from './counts.ts';
import { type Ending, liveCards, playableSuits, turnOf, type Unseen } from './ending.ts';

/** A layout without the cards that have been played since it was dealt. */
const remaining = (layout: Hands, { seen, pool }: Ending): Hands =>
  seen.map((cards, index) => cards | (at(layout, index) & at(pool, index & 3)));

const sameLayouts = (a: readonly Hands[], b: readonly Hands[]): boolean =>
  a.length === b.length && a.every((layout, index) => layout === b[index]);

/** A few layouts together. The claimer can tell them apart only by the cards that appear. */
export class Sample implements Unseen {
  readonly certain: boolean;
  readonly isRough: boolean = false;
  readonly #layouts: readonly Hands[];

  constructor(layouts: readonly Hands[]) {
    this.#layouts = layouts;
    this.certain = layouts.length === 1;
  }

  /** The cards that give least away come first. */
  plays(ending: Ending): [number, Unseen][] {
    const seat = turnOf(ending);
    const layouts = this.worstLayouts(ending);
    const plays: [number, Hands[]][] = [];
    for (const suit of FOUR) {
      const cards = at(ending.pool, suit);
      const able = layouts.filter((layout) => playableSuits(ending, layout, seat).includes(suit));
      for (const sequence of sequencesOf(cards, liveCards(ending, suit) - cards)) {
        let previous: Hands[] = [];
        for (let rest = sequence; rest; rest -= lowestBit(rest)) {
          const card = cardAt(suit, lowestBit(rest));
          const holders = able.filter((layout) => holds(layout, seat, card));
          if (holders.length > 0 && !sameLayouts(holders, previous)) plays.push([card, holders]);
          previous = holders;
        }
      }
    }
    return plays.sort((a, b) => b[1].length - a[1].length).map(([card, holders]) => [card, new Sample(holders)]);
  }

  longest({ pool }: Ending, seat: number, suit: number): number {
    return Math.max(...this.#layouts.map((layout) => lengthOf(holdingAt(layout, seat, suit) & at(pool, suit))));
  }

  worstLayouts(ending: Ending): Hands[] {
    return this.#layouts.map((layout) => remaining(layout, ending));
  }

  /** Who holds each unseen card, in order of rank. */
  key({ pool, terms }: Ending): string {
    const owners = (layout: Hands, suit: number): number => {
      let code = 0;
      for (let rest = at(pool, suit); rest; rest &= rest - 1)
        code = 3 * code + terms.hidden.findIndex((seat) => holdingAt(layout, seat, suit) & lowestBit(rest));
      return code;
    };
    return this.#layouts.map((layout) => FOUR.map((suit) => owners(layout, suit))).join();
  }
}
