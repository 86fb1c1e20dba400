import type { NewGameBody, PlayState } from '@tenace/api';
import type { Refused } from '@tenace/api/client';
import { useState } from 'react';
import { useLocation } from 'wouter';
import { HOST } from '#host';
import { client } from '../api/client.ts';

type PathOf = (state: PlayState) => string;

export interface GameStarter {
  /** Creates a game and goes to its table, or to the page that `pathOf` gives. */
  readonly start: (body: NewGameBody, pathOf?: PathOf) => Promise<void>;
  /** The same, for a game that another operation creates. */
  readonly startBy: (create: () => Promise<PlayState>, pathOf?: PathOf) => Promise<void>;
  readonly starting: boolean;
  readonly error: string | null;
}

const tablePath: PathOf = ({ game_id }) => `/games/${game_id}`;

export function useStartGame(): GameStarter {
  const [, navigate] = useLocation();
  const [starting, setStarting] = useState(false);
  const [error, setError] = useState<string | null>(null);

  async function startBy(create: () => Promise<PlayState>, pathOf: PathOf = tablePath): Promise<void> {
    setStarting(true);
    setError(null);
    try {
      // The tilde leaves any nested route.
      await HOST.betweenBoards(async () => navigate(`~${pathOf(await create())}`));
    } catch (failure) {
      setError((failure as Refused).message);
    } finally {
      setStarting(false);
    }
  }

  return { start: (body, pathOf) => startBy(() => client.call('startGame', body), pathOf), startBy, starting, error };
}
