import { type RefusalCode, Refused } from '@tenace/api/client';

const RETRY_SECONDS = 2;

/** The store failed through no fault of what was asked. A write that was cut off at its commit may still have been saved. */
export class Unavailable extends Refused {
  /** For the log, as a clause. */
  readonly reason: string;

  constructor(code: RefusalCode, sentence: string, reason: string) {
    super(code, sentence, { retryAfter: RETRY_SECONDS });
    this.reason = reason;
  }
}
