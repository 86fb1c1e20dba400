import type { PlayState } from '@tenace/api';
import type { CallName, InputOf, OutputOf, Refused } from '@tenace/api/client';
import { startTransition, useCallback, useEffect, useRef, useState } from 'react';
import { client } from './client.ts';

/** The operations that act on one version of a game, and answer with the next. */
export type Command = {
  [Name in CallName]: [InputOf<Name>, OutputOf<Name>] extends [{ game_id: string; version: unknown }, PlayState]
    ? Name
    : never;
}[CallName];

export type FieldsOf<Name extends Command> = Omit<InputOf<Name>, 'game_id' | 'version'>;

export interface Game {
  /** The newest state heard of; null until the first. The table shows it only at its own tempo. */
  readonly state: PlayState | null;
  /** Why the game cannot be followed just now. */
  readonly trouble: Refused | null;
  /** Why the last command failed. */
  readonly refusal: string | null;
  /**
   * Sends a command, adding `game_id` and `version`. Null when it fails, or when another is still under way.
   * A caller that gives `explain` shows the failure itself.
   */
  readonly send: <Name extends Command>(
    name: Name,
    fields: FieldsOf<Name>,
    explain?: (refused: Refused) => void,
  ) => Promise<OutputOf<Name> | null>;
}

export const troubleWords = ({ code, message }: Refused): string =>
  code === 'unreachable' ? 'Connection lost. Trying again…' : message;

export function useGame(game_id: string): Game {
  const [state, setState] = useState<PlayState | null>(null);
  const [trouble, setTrouble] = useState<Refused | null>(null);
  const [refused, setRefused] = useState<{ readonly version: number; readonly reason: string }>();
  /** The version that a command now under way answers. */
  const answering = useRef<number>(null);

  /** A command's reply may come after a newer state. */
  const hear = useCallback((heard: PlayState): void => {
    setState((known) => (known && known.version > heard.version ? known : heard));
  }, []);
  useEffect(() => {
    let isFirst = true;
    function onState(heard: PlayState): void {
      // Drawing the whole table is long work, and a transition does it in slices.
      if (isFirst) startTransition(() => hear(heard));
      else hear(heard);
      isFirst = false;
      setTrouble(null);
    }
    return client.watch(game_id, { onState, onTrouble: setTrouble });
  }, [game_id, hear]);

  const send: Game['send'] = async (name, fields, explain) => {
    if (!state || answering.current === state.version) return null;
    const { version } = state;
    answering.current = version;
    setRefused(undefined);
    try {
      const reply = await client.call<Command>(name, { game_id, version, ...fields });
      hear(reply);
      return reply as never;
    } catch (error) {
      if (explain) explain(error as Refused);
      else setRefused({ version, reason: (error as Refused).message });
      // The game may have moved on in another window.
      client.call('getState', { game_id }).then(hear, () => {});
      return null;
    } finally {
      if (answering.current === version) answering.current = null;
    }
  };

  return { state, trouble, refusal: refused && refused.version === state?.version ? refused.reason : null, send };
}
