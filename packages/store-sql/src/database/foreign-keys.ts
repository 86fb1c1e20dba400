/** PostgreSQL's code and SQLite's. */
const CODES: readonly unknown[] = ['23503', 'SQLITE_CONSTRAINT_FOREIGNKEY'];

export const breaksForeignKey = (error: unknown): boolean => CODES.includes(Object(error).code);

/** For a write that belongs to a game, which may have been deleted while it was worked out. Null when it was. */
export const unlessGameIsGone = <Result>(write: Promise<Result>): Promise<Result | null> =>
  write.catch((error: unknown) => (breaksForeignKey(error) ? null : Promise.reject(error)));
