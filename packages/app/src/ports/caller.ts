/** Who is asking. The host knows how: a server by a cookie, while a browser has one player. */
export interface Caller {
  /** Null for someone who has stored nothing yet. */
  player(): Promise<string | null>;
  /** The player, who is enrolled if new. */
  enrol(): Promise<string>;
}
