import { isDuplicateMode } from '@tenace/domain';
import { LRUCache } from 'lru-cache';
import { type Command, staleVersion, type TableRefusal } from './commands.ts';
import { type Action, afterAction, type Game, type GameHeader, newGame } from './game.ts';
import { atDeal, beforeHeld, type FarEnough, isEndless, joined, readLog } from './log.ts';
import type { GameStore } from './store.ts';

export type Outcome = { readonly valid: true; readonly game: Game } | TableRefusal;

export type GameListener = (game: Game) => void;

interface Watcher {
  readonly onChange: GameListener;
  readonly onFault: ((error: unknown) => void) | undefined;
  /** The last version that it knows of. */
  heard: number;
}

const GAMES_IN_MEMORY = 5000;
const IDLE_MS = 10 * 60_000;

/** The games in progress. People and robots change them in one way: check the version, apply, save, then publish. */
export class Tables {
  readonly #store: GameStore;
  readonly #recent: LRUCache<string, Game> = new LRUCache({ max: GAMES_IN_MEMORY, ttl: IDLE_MS, ttlAutopurge: true });
  readonly #watchers: Map<string, Set<Watcher>> = new Map();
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
    try {
      return await this.#read(id);
    } catch (error) {
      return this.#fail([id], error);
    }
  }

  /** Those of the games that there are, by id. One query finds which have changed. */
  async openAll(ids: readonly string[]): Promise<Map<string, Game>> {
    const games = new Map<string, Game>();
    for (const [id, version] of await this.#store.versionsOf(ids)) {
      const held = this.#recent.get(id);
      const game = held?.version === version ? held : await this.open(id);
      if (game) games.set(id, game);
    }
    return games;
  }

  /** The game with more of its earlier boards: back to one that is far enough, or else all. */
  async reachBack(game: Game, isFarEnough: FarEnough = () => false): Promise<Game> {
    if (game.heldSince === 0) return game;
    const before = await beforeHeld(this.#store, game, isFarEnough);
    const now = this.#recent.peek(game.id);
    if (now?.heldSince === game.heldSince) this.#recent.set(game.id, joined(before, now));
    return joined(before, game);
  }

  /** Carries out a command that was chosen on seeing `version`. The store decides who won a race. */
  async act(game: Game, version: number, command: Command): Promise<Outcome> {
    if (version !== game.version) return staleVersion(version);
    const action = command(game);
    if ('valid' in action) return action;
    const next = afterAction(game, action);
    if (!(await this.#store.append(next, action).catch((error: unknown) => this.#fail([game.id], error)))) {
      // Memory may even be ahead of the store, if that was put back to an earlier day.
      if (this.#recent.peek(game.id)?.version === version) this.#recent.delete(game.id);
      return staleVersion(version);
    }
    this.#publish(next);
    return { valid: true, game: next };
  }

  /** Hears of each change that is made here, to any game. */
  onChange(listener: GameListener): void {
    this.#listeners.push(listener);
  }

  /**
   * Hears once of each change to one game, in order and wherever it was made, until the function returned is called.
   * `onFault` hears when the store fails the game.
   */
  watch(id: string, onChange: GameListener, onFault?: (error: unknown) => void): () => void {
    const watcher = { onChange, onFault, heard: this.#recent.peek(id)?.version ?? -1 };
    const watchers = this.#watchers.get(id) ?? new Set();
    this.#watchers.set(id, watchers.add(watcher));
    return () => {
      if (watchers.delete(watcher) && watchers.size === 0) this.#watchers.delete(id);
    };
  }

  /** For a game that was changed elsewhere. */
  async refresh(id: string): Promise<void> {
    if (this.#watchers.has(id)) await this.open(id);
  }

  /** Tells watchers of all that was changed elsewhere. */
  async catchUp(): Promise<void> {
    const ids = [...this.#watchers.keys()];
    const versions = await this.#store.versionsOf(ids).catch((error: unknown) => this.#fail(ids, error));
    for (const [id, version] of versions) {
      if ([...(this.#watchers.get(id) ?? [])].some(({ heard }) => heard < version)) await this.open(id);
    }
  }

  /** Has one game, or every one, read afresh. */
  forget(id?: string): void {
    if (id === undefined) this.#recent.clear();
    else this.#recent.delete(id);
  }

  async #read(id: string): Promise<Game | null> {
    const start = this.#recent.get(id) ?? (await this.#startOfReading(id));
    if (!start) return null;
    let game = start;
    if (isDuplicateMode(game.settings.mode)) game = { ...game, robotScores: await this.#store.robotScores(game) };
    const take = (action: Action): void => {
      game = afterAction(game, action);
      this.#tellWatchers(game);
    };
    await readLog(this.#store, id, take, game.version);
    this.#remember(game);
    return game;
  }

  /** An endless game is read from its last deal, or from as far back as a watcher has yet to hear. */
  async #startOfReading(id: string): Promise<Game | null> {
    const header = await this.#store.header(id);
    if (!header || !isEndless(header.settings)) return header && newGame(header);
    const version = (await this.#store.versionsOf([id])).get(id) ?? 0;
    const heard = [...(this.#watchers.get(id) ?? [])].map((watcher) => watcher.heard);
    return atDeal(this.#store, header, Math.min(version, ...heard), () => true);
  }

  #remember(game: Game): void {
    if (game.version > (this.#recent.peek(game.id)?.version ?? -1)) this.#recent.set(game.id, game);
  }

  #tellWatchers(game: Game): void {
    for (const watcher of [...(this.#watchers.get(game.id) ?? [])]) {
      if (game.version <= watcher.heard) continue;
      watcher.heard = game.version;
      watcher.onChange(game);
    }
  }

  #fail(ids: readonly string[], error: unknown): never {
    for (const watcher of ids.flatMap((id) => [...(this.#watchers.get(id) ?? [])])) watcher.onFault?.(error);
    throw error;
  }

  #publish(game: Game): void {
    this.#remember(game);
    this.#tellWatchers(game);
    for (const listener of this.#listeners) listener(game);
  }
}
