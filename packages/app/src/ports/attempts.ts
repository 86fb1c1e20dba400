import type { GameProblem } from '@tenace/table';

/** A first answer to a problem. It holds all that ratings need, since a later set may lack the problem. */
export interface Attempt extends Omit<GameProblem, 'among'> {
  readonly is_right: boolean;
  readonly at: string;
  /** Where it was answered. The game is soon deleted, and goes into no file. */
  readonly game_id: string;
}

/** A log that is only added to. A player has one attempt at an item on a day: the first stands. */
export interface Attempts {
  /** Says how many were new. An answer at the table is written with its move instead: see `Progress`. */
  add(player: string, attempts: readonly Attempt[]): Promise<number>;
  /** All of the player's, or one day's, in order of day. */
  of(player: string, day?: string): Promise<Attempt[]>;
}
