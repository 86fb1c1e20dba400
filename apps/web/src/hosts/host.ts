import type { Client } from '@tenace/api/client';
import type { BaseLocationHook } from 'wouter';

/** All that differs between the page of a server and the static site. The build chooses which `#host` is. */
export interface Host {
  /** Where the application runs, and keeps its games. */
  readonly kind: 'server' | 'browser';
  readonly client: Client;
  /** How an address names a screen. */
  readonly useAddress: BaseLocationHook;
  /** The whole address of a screen, such as `/history`, to send to someone. */
  linkTo(path: string): string;
  /** Lets a new release replace the page, until the function returned is called. */
  allowNewRelease(): () => void;
  /** A file that is fetched meanwhile keeps the old release's service worker busy, and delays the change. */
  isReleaseWaiting(): boolean;
  /** Runs `deal`, and takes up a waiting release before its board is seen, unless it throws or gives null. */
  betweenBoards(deal: () => Promise<unknown>): Promise<unknown>;
}
