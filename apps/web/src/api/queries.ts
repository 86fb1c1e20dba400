import { QueryClient } from '@tanstack/react-query';
import type { Refused } from '@tenace/api/client';

declare module '@tanstack/react-query' {
  interface Register {
    defaultError: Refused;
  }
}

export const QUERIES: QueryClient = new QueryClient({
  defaultOptions: {
    queries: {
      // A worker, or a server on this machine, answers when the browser believes that it is offline.
      networkMode: 'always',
      // A screen never opens on what was true when it was last shown.
      gcTime: 0,
      // For as long as the trouble is of a kind that passes.
      retry: (_failures, { retryAfter }) => retryAfter !== undefined,
      retryDelay: (_failures, { retryAfter = 0 }) => 1000 * retryAfter,
    },
    mutations: { networkMode: 'always' },
  },
});
