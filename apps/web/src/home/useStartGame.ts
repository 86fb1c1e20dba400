import type { NewGameBody, PlayState } from '@tenace/api';
import type { Refused } from '@tenace/api/client';
import { useState } from 'react';
import { useLocation } from 'wouter';
import { HOST } from '#host';
import { client } from '../api/client.ts';

export interface GameStarter {
  /** Creates a game and goes to its table, or to the page that `pathOf` gives. */
  readonly start: (body: NewGameBody, pathOf?: (state: PlayState) => string) => Promise<void>;
  readonly starting: boolean;
  readonly error: string | null;
}

export function useStartGame(): GameStarter {
  const [, navigate] = useLocation();
  const [starting, setStarting] = useState(false);
  const [error, setError] = useState<string | null>(null);

  async function start(
    body: NewGameBody,
    pathOf = ({ game_id }: PlayState): string => `/games/${game_id}`,
  ): Promise<void> {
    setStarting(true);
    setError(null);
    try {
      // The tilde leaves any nested route.
      await HOST.betweenBoards(async () => navigate(`~${pathOf(await client.call('startGame', body))}`));
    } catch (failure) {
      setError((failure as Refused).message);
    } finally {
      setStarting(false);
    }
  }

  return { start, starting, error };
}
