import { SHAPES, shapeIndex } from '../facts/shapes.ts';
import { type HandSet, TOP_BIT } from './hand-set.ts';

/** For each shape, those that moving one card gives. */
const NEIGHBOURS: readonly (readonly number[])[] = SHAPES.map((shape) =>
  shape.flatMap((length, from) =>
    shape.flatMap((_, to) => {
      if (from === to || length === 0) return [];
      const [spades = 0, hearts = 0, diamonds = 0] = shape.map(
        (each, suit) => each + +(suit === to) - +(suit === from),
      );
      return shapeIndex(spades, hearts, diamonds);
    }),
  ),
);

/** How far a hand lies outside a set: 1 for each point, and 2 for each card. */
export class Distances {
  /** By distance, a mask for each shape of the hands that are no further out. */
  readonly #within: Int32Array[];

  constructor(hands: HandSet) {
    this.#within = [hands.copyMasks(new Int32Array(SHAPES.length))];
  }

  of(spades: number, hearts: number, diamonds: number, hcp: number): number {
    const shape = shapeIndex(spades, hearts, diamonds);
    const bit = 1 << Math.min(hcp, TOP_BIT);
    let distance = 0;
    while ((((this.#within[distance] ?? this.#widen())[shape] as number) & bit) === 0) distance++;
    return distance;
  }

  #widen(): Int32Array {
    const nearer = this.#within.at(-2);
    const wider = (this.#within.at(-1) as Int32Array).slice();
    for (let shape = 0; shape < wider.length; shape++) {
      let mask = wider[shape] as number;
      mask |= (mask << 1) | (mask >>> 1);
      if (nearer) for (const other of NEIGHBOURS[shape] as number[]) mask |= nearer[other] as number;
      wider[shape] = mask;
    }
    this.#within.push(wider);
    return wider;
  }
}
