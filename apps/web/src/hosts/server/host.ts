import { useBrowserLocation } from 'wouter/use-browser-location';
import type { Host } from '../host.ts';
import { call } from './http-call.ts';
import { watch } from './watch-game.ts';

export const HOST: Host = {
  kind: 'server',
  client: { call, watch },
  useAddress: useBrowserLocation,
  linkTo: (path) => `${location.origin}${path}`,
  // A server's release comes with each load of the page.
  allowNewRelease: () => () => undefined,
  isReleaseWaiting: () => false,
  betweenBoards: (deal) => deal(),
};
