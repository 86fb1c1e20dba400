import type { Client, Refused } from '@tenace/api/client';
import { whileVisible } from '../while-visible.ts';
import { call, unreachable, urlOf } from './http-call.ts';

const RETRY_SECONDS = 1;

export const watch: Client['watch'] = (game_id, watcher) =>
  whileVisible((again, signal) => {
    const events = new EventSource(urlOf('watchGame', { game_id }));
    signal.addEventListener('abort', () => events.close());
    events.onmessage = (event: MessageEvent<string>): void => watcher.onState(JSON.parse(event.data));
    events.onerror = async (): Promise<void> => {
      events.close();
      // A stream does not say why it failed, but a plain request does.
      const trouble = await call('getState', { game_id }, { signal }).then(
        (state) => {
          watcher.onState(state);
          return unreachable();
        },
        (refused: Refused) => refused,
      );
      if (signal.aborted) return;
      watcher.onTrouble?.(trouble);
      if (trouble.code === 'no-such-game' || trouble.code === 'malformed') return;
      again((trouble.code !== 'unreachable' && trouble.retryAfter) || RETRY_SECONDS);
    };
  });
