import { QueryClient } from '@tanstack/react-query';

export const QUERIES: QueryClient = new QueryClient({
  defaultOptions: {
    queries: {
      // A worker, or a server on this machine, answers when the browser believes that it is offline.
      networkMode: 'always',
      // A screen never opens on what was true when it was last shown.
      gcTime: 0,
    },
  },
});
