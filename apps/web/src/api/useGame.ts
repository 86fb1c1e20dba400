import type { PlayState } from '@tenace/api';
import type { CallName, InputOf, OutputOf, Refused } from '@tenace/api/client';
import { startTransition, useCallback, useEffect, useRef, useState } from 'react';
import { client } from './client.ts';
import { refusalWords } from './words.ts';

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
  /** Why the last command failed, or that its answer is late. */
  readonly refusal: string | null;
  /**
   * Sends a command, adding `game_id` and `version`. Null when it fails or is given up, or follows another as closely as
   * a double tap.
   */
  readonly send: <Name extends Command>(
    name: Name,
    fields: FieldsOf<Name>,
    waiting?: Waiting,
  ) => Promise<OutputOf<Name> | null>;
}

/** For a caller that shows the wait itself. */
interface Waiting {
  /** Gives up the wait. */
  readonly signal: AbortSignal;
  /** Shows the failure, in place of the table. */
  readonly explain?: (refused: Refused) => void;
}

/** A command that is under way. */
interface Sending {
  readonly version: number;
  readonly giveUp: () => void;
  isLate: boolean;
}

/** After this long the table says that it is waiting, and another command may take the first one's place. */
const LATE_MS = 2500;

const LATE = 'No answer yet. You may wait, or try again.';

export function useGame(game_id: string): Game {
  const [state, setState] = useState<PlayState | null>(null);
  const [trouble, setTrouble] = useState<Refused | null>(null);
  const [refused, setRefused] = useState<{ readonly version: number; readonly reason: string }>();
  const sending = useRef<Sending>(null);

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

  /** After a failure, the game may have moved on in another window. Gives the version that is now shown. */
  const catchUp = (): Promise<number | undefined> =>
    client.call('getState', { game_id }).then(
      (now) => {
        hear(now);
        return now.version;
      },
      () => undefined,
    );

  const send: Game['send'] = async (name, fields, waiting) => {
    if (!state || (sending.current?.version === state.version && !sending.current.isLate)) return null;
    const { version } = state;
    const request = new AbortController();
    const sent: Sending = { version, giveUp: () => request.abort(), isLate: false };
    const release = (): void => {
      clearTimeout(timer);
      if (sending.current === sent) sending.current = null;
    };
    const timer = setTimeout(() => {
      sent.isLate = true;
      if (!waiting) setRefused({ version, reason: LATE });
    }, LATE_MS);
    // Both name the same version, so at most one of the two is carried out.
    if (sending.current?.version === version) sending.current.giveUp();
    sending.current = sent;
    request.signal.addEventListener('abort', release);
    waiting?.signal.addEventListener('abort', sent.giveUp);
    setRefused(undefined);
    try {
      const reply = await client
        .call<Command>(name, { game_id, version, ...fields }, { signal: request.signal })
        .finally(release);
      hear(reply);
      return reply as never;
    } catch (error) {
      if (request.signal.aborted) return null;
      const failure = error as Refused;
      const now = catchUp();
      if (waiting?.explain) waiting.explain(failure);
      else
        setRefused({
          version: (failure.code === 'stale-version' && (await now)) || version,
          reason: refusalWords(failure),
        });
      return null;
    }
  };

  return { state, trouble, refusal: refused && refused.version === state?.version ? refused.reason : null, send };
}
