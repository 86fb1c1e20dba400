import { isDuplicateMode } from '@tenace/domain';
import { LRUCache } from 'lru-cache';
import { type Command, staleVersion, type TableRefusal } from './commands.ts';
import { afterAction, type Game, type GameHeader, newGame } from './game.ts';
import type { GameStore } from './store.ts';

export type Outcome = { readonly valid: true; readonly game: Game } | TableRefusal;

export type GameListener = (game: Game) => void;

const GAMES_IN_MEMORY = 5000;
const IDLE_MS = 10 * 60_000;

/** The games in progress. People and robots change them in one way: check the version, apply, save, then publish. */
export class Tables {
  readonly #store: GameStore;
  readonly #recent: LRUCache<string, Game> = new LRUCache({ max: GAMES_IN_MEMORY, ttl: IDLE_MS, ttlAutopurge: true });
  readonly #watchers: Map<string, Set<GameListener>> = new Map();
  readonly #listeners: GameListener[] = [];

  constructor(store: GameStore) {
    this.#store = store;
  }

  get gamesInMemory(): number {
    return this.#recent.size;
  }

  async create(header: GameHeader): Promise<Game> {
    const game = newGame(header);
    await this.#store.create(game);
    this.#publish(game);
    return game;
  }

  /** The game as the store now has it. Memory only spares replaying the older part of its log. */
  async open(id: string): Promise<Game | null> {
    let known = this.#recent.get(id);
    if (!known) {
      const header = await this.#store.header(id);
      if (!header) return null;
      known = newGame(header);
    }
    const game = (await this.#store.actionsSince(id, known.version)).reduce(afterAction, known);
    this.#remember(game);
    return isDuplicateMode(game.settings.mode) ? { ...game, robotScores: await this.#store.robotScores(id) } : game;
  }

  /** Carries out a command that was chosen on seeing `version`. The store decides who won a race. */
  async act(game: Game, version: number, command: Command): Promise<Outcome> {
    if (version !== game.version) return staleVersion(version);
    const action = command(game);
    if ('valid' in action) return action;
    const next = afterAction(game, action);
    if (!(await this.#store.append(next, action))) return staleVersion(version);
    this.#publish(next);
    return { valid: true, game: next };
  }

  /** Hears of each change to any game. */
  onChange(listener: GameListener): void {
    this.#listeners.push(listener);
  }

  /** Hears of each change to one game, until the function returned is called. */
  watch(id: string, listener: GameListener): () => void {
    const watchers = this.#watchers.get(id) ?? new Set();
    this.#watchers.set(id, watchers.add(listener));
    return () => {
      if (watchers.delete(listener) && watchers.size === 0) this.#watchers.delete(id);
    };
  }

  #remember(game: Game): void {
    if (game.version > (this.#recent.peek(game.id)?.version ?? -1)) this.#recent.set(game.id, game);
  }

  #publish(game: Game): void {
    this.#remember(game);
    for (const listener of [...(this.#watchers.get(game.id) ?? []), ...this.#listeners]) listener(game);
  }
}
