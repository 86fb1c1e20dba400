import type { Traits } from '../../packages/robots/src/sampler/traits.ts';

export interface Option {
  readonly traits: Traits;
  /** Added to its score, to undo the bias with which it was drawn. */
  readonly offset: number;
}

/** The things that might have happened. The first is the one that did. */
export type Example = readonly Option[];

const ROUNDS = 120;
const STEP = 0.15;

/** Traits that an option shares with what happened have no bearing, and they are most of them. */
function differences(traits: readonly number[], actual: readonly number[]): { more: number[]; fewer: number[] } {
  const fewer = [...actual];
  const more: number[] = [];
  for (const trait of traits) {
    const place = fewer.indexOf(trait);
    if (place < 0) more.push(trait);
    else fewer.splice(place, 1);
  }
  return { more, fewer };
}

/** The weights that make what happened likeliest (a conditional logit), each held towards 0 by `caution`. */
export function fit(examples: Iterable<Example>, caution: number): Map<string, number> {
  const places = new Map<string, number>();
  const placeOf = (trait: string): number => places.get(trait) ?? places.set(trait, places.size).size - 1;
  const rows = Array.from(examples, (options) => {
    const actual = (options[0] as Option).traits.map(placeOf);
    return options.map(({ traits, offset }) => ({ ...differences(traits.map(placeOf), actual), offset }));
  });
  const weights = new Float64Array(places.size);
  const drift = new Float64Array(places.size);
  const spread = new Float64Array(places.size);
  const sumOf = (traits: readonly number[]): number =>
    traits.reduce((sum, trait) => sum + (weights[trait] as number), 0);
  for (let round = 1; round <= ROUNDS; round++) {
    const slopes = weights.map((weight) => -caution * weight);
    for (const options of rows) {
      const odds = options.map(({ more, fewer, offset }) => Math.exp(offset + sumOf(more) - sumOf(fewer)));
      const total = odds.reduce((sum, each) => sum + each);
      options.forEach(({ more, fewer }, index) => {
        const chance = (odds[index] as number) / total;
        for (const trait of more) (slopes[trait] as number) -= chance;
        for (const trait of fewer) (slopes[trait] as number) += chance;
      });
    }
    // Adam's rule, with a step that dies away.
    slopes.forEach((slope, trait) => {
      drift[trait] = 0.9 * (drift[trait] as number) + 0.1 * slope;
      spread[trait] = 0.99 * (spread[trait] as number) + 0.01 * slope ** 2;
      (weights[trait] as number) += (STEP * (1 - round / ROUNDS) * drift[trait]) / (Math.sqrt(spread[trait]) + 1e-6);
    });
  }
  return new Map([...places].map(([trait, place]) => [trait, weights[place] as number]));
}
