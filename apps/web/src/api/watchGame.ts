import type { PlayState } from '@tenace/api';
import { type ApiError, apiUrl, get } from './client.ts';

export type Connection = 'live' | 'lost' | 'no-such-game';

const RETRY_MS = 1000;

/** Reports a game's states, which may repeat or come out of order, until the returned function is called. */
export function watchGame(
  gameId: string,
  onState: (state: PlayState) => void,
  onConnection: (connection: Connection) => void,
): () => void {
  const query = { game_id: gameId };
  let events: EventSource | undefined;
  let retry: number | undefined;

  function disconnect(): void {
    events?.close();
    events = undefined;
    window.clearTimeout(retry);
  }

  function connect(): void {
    disconnect();
    const source = new EventSource(apiUrl('events', query));
    events = source;
    source.onmessage = (event: MessageEvent<string>): void => {
      onState(JSON.parse(event.data));
      onConnection('live');
    };
    source.onerror = async (): Promise<void> => {
      source.close();
      // A stream does not say why it failed, but a plain request does.
      const failure = await get<PlayState>(apiUrl('get-play-state', query)).then(onState, (error: ApiError) => error);
      if (events !== source) return;
      const missing = failure?.status === 400 || failure?.status === 404;
      onConnection(missing ? 'no-such-game' : 'lost');
      if (!missing) retry = window.setTimeout(connect, failure?.status ? (failure.retryMs ?? RETRY_MS) : RETRY_MS);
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
