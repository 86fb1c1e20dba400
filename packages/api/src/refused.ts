import type { TableRefusal } from '@tenace/table';
import type { RefusalBody } from './state.ts';

type ApplicationCode =
  | 'malformed'
  | 'too-large'
  | 'no-such-game'
  | 'no-such-board'
  | 'no-such-turn'
  | 'no-such-system'
  | 'no-such-mistake'
  | 'no-such-lesson'
  | 'no-such-problem'
  | 'no-more-problems'
  | 'too-many-lessons'
  | 'no-such-class'
  | 'too-many-classes'
  | 'class-full'
  | 'name-taken'
  | 'in-a-class'
  | 'board-in-play'
  | 'hidden-hand'
  | 'not-duplicate'
  | 'already-played'
  | 'claim-refused'
  | 'claim-doubtful'
  | 'bad-system'
  | 'too-many-systems'
  | 'no-such-draft'
  | 'too-many-drafts'
  | 'bad-file'
  | 'too-slow'
  | 'review-failed'
  | 'server-fault';

type StoreCode =
  'database-away' | 'database-damaged' | 'disk-full' | 'storage-full' | 'storage-blocked' | 'newer-release';

type ServerCode =
  | 'no-such-route'
  | 'no-such-link'
  | 'games-here'
  | 'foreign-host'
  | 'foreign-origin'
  | 'not-for-you'
  | 'too-fast'
  | 'too-many-streams'
  | 'too-much-work'
  | 'hung-up'
  | 'stopping';

/** A client's own: nothing answered, or the host is a browser and the operation is a server's. */
type ClientCode = 'unreachable' | 'needs-server';

export type RefusalCode = TableRefusal['code'] | ApplicationCode | StoreCode | ServerCode | ClientCode;

export interface RefusalExtras {
  /** Fields that go beside `error` and `code`, such as a refused claim's `layouts`. */
  readonly details?: object | undefined;
  /** Seconds after which it is worth asking again. */
  readonly retryAfter?: number | undefined;
}

/** A refusal as plain data, since an error loses its class and its fields between threads. */
export interface RefusalData extends RefusalExtras {
  readonly code: RefusalCode;
  readonly sentence: string;
}

/** An expected "no": a stable code for programs, and a message that is fit to show. */
export class Refused extends Error {
  override readonly name: string = 'Refused';
  readonly code: RefusalCode;
  readonly details: object | undefined;
  readonly retryAfter: number | undefined;

  constructor(code: RefusalCode, sentence: string, { details, retryAfter }: RefusalExtras = {}) {
    super(sentence);
    this.code = code;
    this.details = details;
    this.retryAfter = retryAfter;
  }

  static from({ code, sentence, ...extras }: RefusalData): Refused {
    return new Refused(code, sentence, extras);
  }

  get data(): RefusalData {
    return { code: this.code, sentence: this.message, details: this.details, retryAfter: this.retryAfter };
  }

  /** As it is sent over HTTP. */
  get body(): RefusalBody {
    return { error: this.message, code: this.code, ...this.details };
  }
}
