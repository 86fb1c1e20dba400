import type { PlayState } from '@tenace/api';
import { useCallback, useEffect, useRef, useState } from 'react';
import { type ApiError, apiUrl, get, post } from './client.ts';
import { type Connection, watchGame } from './watchGame.ts';

export interface Game {
  /** The newest state heard of; null until the first. The table shows it only at its own tempo. */
  readonly state: PlayState | null;
  readonly connection: Connection;
  /** Why the last command failed. */
  readonly refusal: string | null;
  /**
   * Posts a command, adding `game_id` and `version`. Null when it fails, or when another is still under way.
   * A caller that gives `explain` shows the failure itself.
   */
  readonly send: (route: string, fields?: object, explain?: (error: ApiError) => void) => Promise<PlayState | null>;
}

export function useGame(gameId: string): Game {
  const [state, setState] = useState<PlayState | null>(null);
  const [connection, setConnection] = useState<Connection>('live');
  const [refused, setRefused] = useState<{ readonly version: number; readonly reason: string }>();
  /** The version that a command now under way answers. */
  const answering = useRef<number>(null);

  const hear = useCallback((heard: PlayState): void => {
    setState((known) => (known && known.version > heard.version ? known : heard));
  }, []);
  useEffect(() => watchGame(gameId, hear, setConnection), [gameId, hear]);

  async function send(
    route: string,
    fields: object = {},
    explain?: (error: ApiError) => void,
  ): Promise<PlayState | null> {
    if (!state || answering.current === state.version) return null;
    const { version } = state;
    answering.current = version;
    setRefused(undefined);
    try {
      const reply = await post<PlayState>(route, { game_id: gameId, version, ...fields });
      hear(reply);
      return reply;
    } catch (error) {
      if (explain) explain(error as ApiError);
      else setRefused({ version, reason: (error as ApiError).message });
      // The game may have moved on in another window.
      get<PlayState>(apiUrl('get-play-state', { game_id: gameId })).then(hear, () => {});
      return null;
    } finally {
      if (answering.current === version) answering.current = null;
    }
  }

  return { state, connection, refusal: refused && refused.version === state?.version ? refused.reason : null, send };
}
