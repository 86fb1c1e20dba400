import type { Deal, GameState } from '@tenace/domain';
import type { Limit } from '@tenace/solver';
import { claimersView, dealOf, realLayout } from './claimers-view.ts';
import { isDeclaring } from './ending.ts';
import { counterexample, testLayouts } from './layouts.ts';
import { Sample } from './sample.ts';
import { hasLine } from './search.ts';

/** The milliseconds that each stage may take. */
export interface Patience {
  readonly proof: number;
  readonly counterexample: number;
  readonly sample: number;
}

const PATIENCE: Patience = { proof: 1500, counterexample: 1500, sample: 1500 };

export interface Claim {
  /** A board in play. */
  readonly state: GameState;
  /** For the person's side, of those that remain, the current one included. */
  readonly tricks: number;
  readonly patience?: Patience;
}

export type Ruling =
  | { readonly verdict: 'proved' | 'tested' }
  /** `layouts` holds the remaining cards of up to two possible layouts, which owe nothing to the real one. */
  | { readonly verdict: 'unsafe' | 'doubtful'; readonly layouts: readonly Deal[] };

/** A claim stands only if one way of playing takes the tricks however the unseen cards lie. */
export function judgeClaim({ state, tricks, patience = PATIENCE }: Claim, limit: Limit = {}): Ruling {
  const within = (ms: number): Limit => ({ ...limit, deadline: Date.now() + ms });
  const { ending, pool } = claimersView(state, tricks);

  const proof = within(patience.proof);
  const roughly = isDeclaring(ending.terms) ? hasLine(ending, pool.rough(), proof) : null;
  const proved = roughly || hasLine(ending, pool, proof);
  if (proved) return { verdict: 'proved' };

  const layouts = counterexample(ending, pool, within(patience.counterexample)).map(dealOf);
  if (proved === false || layouts.length > 0) return { verdict: 'unsafe', layouts };

  // Law 70A: doubt goes against the claimer, so a claim that failed the rough search gets no easier test.
  const sample = new Sample(testLayouts(ending, pool, realLayout(state)));
  if (roughly === null && hasLine(ending, sample, within(patience.sample))) return { verdict: 'tested' };
  // The failure may be the real layout's doing, so nothing is shown.
  return { verdict: 'doubtful', layouts: [] };
}
