/** The best choice's figure, and then the natural one's. */
export type Pair<T> = readonly [T, T];

/** What mining found out about a problem, from which its explanation is written. */
export interface Findings {
  /** The IMPs that the best choice gains on average, to one decimal place. */
  readonly gain: number;
}
