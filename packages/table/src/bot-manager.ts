import { type BotStrategy, DEFAULT_THINK_MS, type Fallback, isRobotTurn, type StrategyName } from '@tenace/domain';
import { rememberedMove } from './board-history.ts';
import type { Game } from './game.ts';
import { scriptedMove } from './lesson.ts';
import { robotMove, robotRequest } from './robot-move.ts';
import type { Tables } from './tables.ts';
import { DEFAULT_TIMEOUT_MS } from './with-timeout.ts';

export interface Log {
  info(fields: object, message: string): void;
  warn(fields: object, message: string): void;
  error(fields: object, message: string): void;
}

export interface BotManagerOptions {
  readonly strategies: Readonly<Record<StrategyName, BotStrategy>>;
  /** Moves when a strategy fails. Without one, or when it throws or breaks the Laws too, the move is random. */
  readonly fallback: BotStrategy | null;
  readonly log: Log;
  readonly timeoutMs?: number | undefined;
  /** The wait before trying again when the store fails. */
  readonly retryMs?: number | undefined;
}

type FallbackListener = (game: Game, by: Fallback) => void;

interface Loop {
  /** The game may have changed since the loop last looked. */
  lookAgain: boolean;
  thinking: { readonly version: number; readonly controller: AbortController } | null;
}

const RETRY_MS = 1000;

/** Moves the robots of each game until it is the person's turn or the board ends. */
export class BotManager {
  readonly #tables: Tables;
  readonly #options: BotManagerOptions;
  readonly #loops: Map<string, Loop> = new Map();
  readonly #running: Set<Promise<void>> = new Set();
  readonly #fallbackListeners: FallbackListener[] = [];
  #stopped: boolean = false;

  constructor(tables: Tables, options: BotManagerOptions) {
    this.#tables = tables;
    this.#options = options;
    tables.onChange((game) => this.handleStateChange(game));
  }

  /** Runs after every change to a game. */
  handleStateChange(game: Game): void {
    const thinking = this.#loops.get(game.id)?.thinking;
    if (thinking && thinking.version < game.version) thinking.controller.abort();
    if (isRobotTurn(game.state)) this.wake(game.id);
  }

  /** Starts the game's loop; one that is already running will look again before it ends. */
  wake(id: string): void {
    if (this.#stopped) return;
    const busy = this.#loops.get(id);
    if (busy) {
      busy.lookAgain = true;
      return;
    }
    const loop: Loop = { lookAgain: true, thinking: null };
    this.#loops.set(id, loop);
    const run = this.#run(id, loop).finally(() => this.#running.delete(run));
    this.#running.add(run);
  }

  /** Hears of each move that is saved in the place of a robot that failed. */
  onFallback(listener: FallbackListener): void {
    this.#fallbackListeners.push(listener);
  }

  /** Resolves once no loop is running. */
  async idle(): Promise<void> {
    while (this.#running.size > 0) await Promise.all(this.#running);
  }

  /** Abandons all thinking. The games go on after the next start. */
  async stop(): Promise<void> {
    this.#stopped = true;
    for (const loop of this.#loops.values()) loop.thinking?.controller.abort();
    await this.idle();
  }

  async #run(id: string, loop: Loop): Promise<void> {
    let failing = false;
    while (loop.lookAgain && !this.#stopped) {
      loop.lookAgain = false;
      try {
        let game = await this.#tables.open(id);
        while (game && isRobotTurn(game.state) && !this.#stopped) {
          // Whatever made a dropped move stale found this loop busy, so only a second look keeps the game going.
          game = (await this.#move(game, loop)) ?? (await this.#tables.open(id));
        }
      } catch (err) {
        if (!failing) this.#options.log.error({ game: id, err }, 'A robot could not move, and will try again');
        failing = true;
        await new Promise((resolve) => setTimeout(resolve, this.#options.retryMs ?? RETRY_MS));
        loop.lookAgain = true;
      }
    }
    this.#loops.delete(id);
  }

  /** The game after the robot's move; null when the move was stale. */
  async #move(game: Game, loop: Loop): Promise<Game | null> {
    const { strategies, fallback, log, timeoutMs = DEFAULT_TIMEOUT_MS } = this.#options;
    const { version, settings } = game;
    const fields = { game: game.id, version, strategy: settings.strategy };
    const controller = new AbortController();
    loop.thinking = { version, controller };
    // A short timeout shortens the thinking too, or every search would run into it.
    const request = { ...robotRequest(game), thinkMs: Math.min(DEFAULT_THINK_MS, Math.ceil(timeoutMs / 2)) };
    const remembered = scriptedMove(settings, game.state) ?? rememberedMove(game);
    const action =
      remembered ??
      (await robotMove(request, {
        strategy: strategies[settings.strategy],
        fallback,
        player: game.player,
        timeoutMs,
        signal: controller.signal,
        onFailure: (error) => log.warn({ ...fields, cause: String(error) }, 'A robot failed, so its fallback moves'),
        onDelay: (error) => log.warn({ ...fields, cause: String(error) }, 'A robot is slow, and is asked again'),
      }));
    loop.thinking = null;
    const outcome = action && (await this.#tables.act(game, version, () => action));
    if (outcome?.valid) {
      if (action?.by && !remembered) for (const listener of this.#fallbackListeners) listener(outcome.game, action.by);
      return outcome.game;
    }
    if (!this.#stopped) log.info(fields, "A robot's move was stale, and was dropped");
    return null;
  }
}
