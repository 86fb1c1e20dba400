import {
  type CallName,
  type Client,
  type GameWatcher,
  type OutputOf,
  operationOf,
  parseRequest,
  Refused,
  schemaOf,
} from '@tenace/api';
import { InputError, isRobotTurn } from '@tenace/domain';
import type { Game } from '@tenace/table';
import { type Application, isAppOperation } from './application.ts';
import { playStateOf } from './games/play-state.ts';
import type { Caller } from './ports/caller.ts';

/** A browser has one player. It is part of what is stored. */
const LOCAL_PLAYER = 'local';

/** Longer than a robot thinks, so that two tabs seldom think about one move. */
const LOOK_AGAIN_MS = 2000;

export interface LocalOptions {
  readonly player?: string;
  readonly lookAgainMs?: number;
}

function refusalFor({ log }: Application, error: unknown): Refused {
  if (error instanceof Refused) return error;
  if (error instanceof InputError) return new Refused('malformed', error.message);
  log.error({ err: error }, 'An operation failed');
  return new Refused('server-fault', 'Tenace could not do that. Please try again.');
}

async function answer(app: Application, caller: Caller, name: CallName, input: unknown): Promise<unknown> {
  if (!isAppOperation(name)) throw new Refused('needs-server', 'That needs a server, and this Tenace has none.');
  const schema = schemaOf(operationOf(name).input);
  return app.run(name, (schema ? parseRequest(schema, input ?? {}) : input) as never, caller);
}

/** There is no failover here, so whoever watches a game takes up the work that a closed tab has left. */
function watch(app: Application, caller: Caller, id: string, watcher: GameWatcher, lookAgainMs: number): () => void {
  let [stopped, unreadable] = [false, false];
  let [told, lastSeen] = [-1, -1];
  let timer: ReturnType<typeof setTimeout> | undefined;
  let unwatch: (() => void) | undefined;

  function tell(game: Game): void {
    if (stopped || game.version < told || (game.version === told && !unreadable)) return;
    [told, unreadable] = [game.version, false];
    watcher.onState(playStateOf(game));
  }

  function complain(error: unknown): void {
    if (!stopped) watcher.onTrouble?.(refusalFor(app, error));
  }

  async function look(): Promise<void> {
    const game = await app.ownGame(id, caller);
    if (stopped) return;
    tell(game);
    const isFirst = !unwatch;
    unwatch ??= app.tables.watch(id, tell, complain);
    if (isRobotTurn(game.state) && (isFirst || game.version === lastSeen)) app.robots.wake(id);
    lastSeen = game.version;
    app.background.playOtherTables(game);
    // Read again, now that no change can be missed.
    if (isFirst) tell(await app.ownGame(id, caller));
  }

  async function keepLooking(): Promise<void> {
    await look().catch((error: unknown) => {
      unreadable = true;
      complain(error);
    });
    if (!stopped) timer = setTimeout(keepLooking, lookAgainMs);
  }

  void keepLooking();
  return () => {
    stopped = true;
    clearTimeout(timer);
    unwatch?.();
  };
}

/** The client of an application that is on the same thread, as in the page's worker. */
export function localClient(
  app: Application,
  { player = LOCAL_PLAYER, lookAgainMs = LOOK_AGAIN_MS }: LocalOptions = {},
): Client {
  const caller: Caller = { player: async () => player, enrol: async () => player };
  return {
    call: (name, input, { signal } = {}) =>
      new Promise((resolve, reject) => {
        signal?.throwIfAborted();
        const giveUp = (): void => reject(signal?.reason);
        signal?.addEventListener('abort', giveUp);
        answer(app, caller, name, input)
          .then(
            (output) => resolve(output as OutputOf<typeof name>),
            (error: unknown) => reject(refusalFor(app, error)),
          )
          .finally(() => signal?.removeEventListener('abort', giveUp));
      }),
    watch: (id, watcher) => watch(app, caller, id, watcher, lookAgainMs),
  };
}
