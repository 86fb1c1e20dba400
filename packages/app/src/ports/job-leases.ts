/** Says who is playing a board at the other tables, so that of several servers only one does. */
export interface JobLeases {
  /** False when someone has it already. The games of a day's `set` share one lease for each board. */
  take(gameId: string, board: number, set?: string): Promise<boolean>;
  release(gameId: string, board: number): Promise<unknown>;
}

/** For a browser, where a tab may vanish at any moment. Two tabs may do the same work, and the first result stands. */
export const NO_LEASES: JobLeases = { take: async () => true, release: async () => {} };
