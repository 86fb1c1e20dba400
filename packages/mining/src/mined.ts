import type { Evidence, Unexplained } from './themes/evidence.ts';

/** For each level, the share of its tries on which it chose an acceptable move. */
export interface Solvers {
  readonly baseline: number;
  readonly mcts: number;
  readonly expert: number;
}

/** A confirmed problem, with all that is needed to rate and explain it. */
export interface Mined extends Unexplained {
  /** The number from which its deal was made. */
  readonly board: number;
  readonly solvers: Solvers;
  readonly evidence: Evidence;
}

/** Why a candidate was dropped. */
export type Dropped = string;

/** Told what became of each candidate: why it was dropped, or `kept`. */
export type Count = (skill: Mined['skill'], outcome: Dropped) => void;
