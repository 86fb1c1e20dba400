import { Refused } from '@tenace/http';

const SENTENCES = {
  'disk-full': "The server's disk is full, so nothing can be saved. Your game is safe, and goes on once there is room.",
  'database-away': 'The server cannot use its database just now. Your game is safe. Please try again in a moment.',
} as const;

export type Trouble = keyof typeof SENTENCES;

/** The database failed through no fault of the query. A write that was cut off at its commit may still have been saved. */
export class Unavailable extends Refused {
  /** For the host, as a clause. */
  readonly reason: string;

  constructor(trouble: Trouble, reason: string) {
    super(503, trouble, SENTENCES[trouble], 2);
    this.reason = reason;
  }
}

export type TroubleListener = (error: Unavailable) => void;
