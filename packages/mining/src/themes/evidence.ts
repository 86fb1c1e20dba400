import type { Call } from '@tenace/domain';
import type { Ending, Pair, Problem } from '@tenace/problems';

/** A confirmed problem that has yet to be explained. */
export type Unexplained = Omit<Problem, 'id' | 'rating' | 'theme' | 'findings'>;

/** One layout that fits what South can see, with declarer's total after the best card and after the natural one. */
export interface TriedLayout {
  /** All 52 cards, as dealt. */
  readonly deal: string;
  readonly weight: number;
  readonly best: number;
  readonly natural: number;
}

export interface CardEvidence {
  /** In IMPs. */
  readonly gain: number;
  /** Declarer's chance of making the contract, from 0 to 1. */
  readonly makes: Pair<number>;
  readonly trials: readonly TriedLayout[];
}

/** Where a call most often leads, as the coach gives it. */
export interface CallProspect {
  readonly call: Call;
  /** As it is displayed, with no double. Null when the board is passed out. */
  readonly contract: string | null;
  readonly is_ours: boolean;
  readonly share: number;
  readonly makes: number;
}

export interface CallEvidence {
  /** In IMPs. */
  readonly gain: number;
  readonly prospects: Pair<CallProspect>;
  /** How the real deal ends. */
  readonly real: Pair<Ending>;
}

/** What confirming a problem found. */
export type Evidence = CardEvidence | CallEvidence;
