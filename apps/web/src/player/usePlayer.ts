import type { GamesHere, OpenLinkBody, Player, PlayerBody } from '@tenace/api';
import type { Refused } from '@tenace/api/client';
import { useEffect, useEffectEvent, useState } from 'react';
import { client } from '../api/client.ts';
import { playerWithOthers } from './others.ts';

export type Answer = OpenLinkBody['games_here'];

type Screen =
  /** `turn` differs each time the device may have changed hands. */
  | { readonly kind: 'player'; readonly player: Player; readonly arrived: boolean; readonly turn: string }
  | { readonly kind: 'question'; readonly question: GamesHere; readonly token: string }
  | { readonly kind: 'trouble'; readonly sentence: string; readonly mayPass: boolean };

interface PlayerControls {
  readonly screen: Screen | undefined;
  /** Opens the link in the address bar, or else shows this device's player. */
  start(): void;
  open(token: string, answer: Answer): void;
  /** Rejects with a Refused. */
  change(body: PlayerBody): Promise<void>;
}

/** Mail programs take the full stop or bracket after a link for part of it. */
export const tokenIn = (fragment: string): string => /[\w-]+/.exec(fragment)?.[0].slice(0, 200) ?? '';

const troubleOf = ({ message, code }: Refused): Screen => ({
  kind: 'trouble',
  sentence: message,
  mayPass: code !== 'no-such-link',
});

export function usePlayer(): PlayerControls {
  const [screen, setScreen] = useState<Screen>();

  async function open(token: string, games_here: Answer): Promise<void> {
    setScreen(undefined);
    try {
      const player = await client.call('openLink', { token, games_here });
      // The address bar is no place for a key to someone's games.
      history.replaceState(null, '', location.pathname);
      setScreen({ kind: 'player', player, arrived: true, turn: player.link });
    } catch (caught) {
      const error = caught as Refused;
      const asked = error.code === 'games-here';
      setScreen(asked ? { kind: 'question', question: error.body as GamesHere, token } : troubleOf(error));
    }
  }

  function start(): void {
    const token = tokenIn(location.hash);
    if (token) return void open(token, undefined);
    playerWithOthers().then(
      (player) => setScreen({ kind: 'player', player, arrived: false, turn: player.link }),
      (error: Refused) => setScreen(troubleOf(error)),
    );
  }

  async function change(body: PlayerBody): Promise<void> {
    const player = await client.call('player', body);
    setScreen((shown) => (shown?.kind === 'player' ? { ...shown, player } : shown));
  }

  const arrive = useEffectEvent(start);
  useEffect(() => {
    const listener = (): void => arrive();
    listener();
    // A link pasted into this very page's address bar loads nothing.
    window.addEventListener('hashchange', listener);
    return () => window.removeEventListener('hashchange', listener);
  }, []);

  return { screen, start, open, change };
}
