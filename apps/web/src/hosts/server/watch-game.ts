import type { GameWatcher, Refused } from '@tenace/api/client';
import { call, unreachable, urlOf } from './http-call.ts';

const RETRY_SECONDS = 1;

export function watch(game_id: string, watcher: GameWatcher): () => void {
  let events: EventSource | undefined;
  let retry: number | undefined;

  function disconnect(): void {
    events?.close();
    events = undefined;
    window.clearTimeout(retry);
  }

  function connect(): void {
    disconnect();
    const source = new EventSource(urlOf('watchGame', { game_id }));
    events = source;
    source.onmessage = (event: MessageEvent<string>): void => watcher.onState(JSON.parse(event.data));
    source.onerror = async (): Promise<void> => {
      source.close();
      // A stream does not say why it failed, but a plain request does.
      const trouble = await call('getState', { game_id }).then(
        (state) => {
          if (events === source) watcher.onState(state);
          return unreachable();
        },
        (refused: Refused) => refused,
      );
      if (events !== source) return;
      watcher.onTrouble?.(trouble);
      if (trouble.code === 'no-such-game' || trouble.code === 'malformed') return;
      const asked = trouble.code === 'unreachable' ? undefined : trouble.retryAfter;
      retry = window.setTimeout(connect, 1000 * (asked ?? RETRY_SECONDS));
    };
  }

  // A sleeping tablet's stream dies without a word, and browsers allow a site only six, so a hidden page holds none.
  const refresh = (): void => (document.hidden ? disconnect() : connect());
  const listening = new AbortController();
  for (const change of ['visibilitychange', 'online', 'offline']) {
    window.addEventListener(change, refresh, { signal: listening.signal });
  }
  connect();
  return () => {
    listening.abort();
    disconnect();
  };
}
