import type { GameSummary } from '@tenace/api';
import { isRobotTurn, type Side } from '@tenace/domain';
import type { Action, Game, GameHeader, GameSettings, GameStore, RobotScore } from '@tenace/table';
import { summaryOf } from '../play-state.ts';
import { batched } from './batcher.ts';
import { PackStore, type PinnedSystem } from './packs.ts';
import type { Database, Schema } from './schema.ts';

/** The columns that follow a game's progress. */
const progressOf = (game: Game): Pick<Schema['games'], 'version' | 'waiting' | 'summary' | 'updated_at'> => ({
  version: game.version,
  waiting: Number(isRobotTurn(game.state)),
  summary: JSON.stringify(summaryOf(game)),
  updated_at: new Date().toISOString(),
});

type StoredSettings = Omit<GameSettings, 'systems'> & { readonly systems?: Record<Side, PinnedSystem> };

const forBothSides = async <From, To>(
  sides: Record<Side, From> | undefined,
  change: (value: From) => Promise<To>,
): Promise<Record<Side, To> | undefined> => sides && { NS: await change(sides.NS), EW: await change(sides.EW) };

interface Change {
  readonly game: Game;
  readonly action: Action;
}

/** Saves each change whose game is still at the version before it, and says which those were. */
async function saveChanges(db: Database, changes: readonly Change[]): Promise<boolean[]> {
  const saved = new Set<Change>();
  // Servers that lock rows in one order cannot deadlock.
  for (const change of changes.toSorted((a, b) => Number(a.game.id > b.game.id) - Number(a.game.id < b.game.id))) {
    const { game } = change;
    const { numUpdatedRows } = await db
      .updateTable('games')
      .set(progressOf(game))
      .where('id', '=', game.id)
      .where('version', '=', game.version - 1)
      .executeTakeFirstOrThrow();
    if (numUpdatedRows > 0n) saved.add(change);
  }
  const rows = [...saved].map(({ game, action }) => ({
    game_id: game.id,
    version: game.version,
    action: JSON.stringify(action),
  }));
  if (rows.length > 0) await db.insertInto('actions').values(rows).execute();
  return changes.map((change) => saved.has(change));
}

export class SqlGameStore implements GameStore {
  readonly #db: Database;
  readonly #packs: PackStore;
  readonly #appendSoon: (change: Change) => Promise<boolean>;

  constructor(db: Database) {
    this.#db = db;
    this.#packs = new PackStore(db);
    this.#appendSoon = batched((changes) => db.transaction().execute((each) => saveChanges(each, changes)));
  }

  async create(game: Game): Promise<void> {
    const progress = progressOf(game);
    const systems = await forBothSides(game.settings.systems, (system) => this.#packs.pin(system));
    const settings = JSON.stringify({ ...game.settings, systems });
    await this.#db
      .insertInto('games')
      .values({ id: game.id, player_id: game.player, settings, created_at: progress.updated_at, ...progress })
      .execute();
  }

  async header(id: string): Promise<GameHeader | null> {
    const row = await this.#db
      .selectFrom('games')
      .select(['player_id', 'settings'])
      .where('id', '=', id)
      .executeTakeFirst();
    if (!row) return null;
    const stored: StoredSettings = JSON.parse(row.settings);
    const systems = await forBothSides(stored.systems, (pinned) => this.#packs.unpin(pinned));
    return { id, player: row.player_id, settings: { ...stored, systems } };
  }

  async actionsSince(id: string, version: number): Promise<Action[]> {
    const rows = await this.#db
      .selectFrom('actions')
      .select('action')
      .where('game_id', '=', id)
      .where('version', '>', version)
      .orderBy('version')
      .execute();
    return rows.map((row): Action => JSON.parse(row.action));
  }

  append(game: Game, action: Action): Promise<boolean> {
    return this.#appendSoon({ game, action });
  }

  robotScores(id: string): Promise<RobotScore[]> {
    return this.#db
      .selectFrom('other_tables')
      .select(['board', 'place as table', 'score_ns'])
      .where('game_id', '=', id)
      .orderBy('board')
      .orderBy('place')
      .execute();
  }

  /** A page of the player's games, newest first. */
  startedBy(player: string, skip: number, limit: number): Promise<{ id: string; created_at: string }[]> {
    return this.#db
      .selectFrom('games')
      .select(['id', 'created_at'])
      .where('player_id', '=', player)
      .orderBy('created_at', 'desc')
      .limit(limit)
      .offset(skip)
      .execute();
  }

  async waitingOnRobots(): Promise<string[]> {
    const rows = await this.#db
      .selectFrom('games')
      .select('id')
      .where('waiting', '=', (builder) => builder.lit(1))
      .execute();
    return rows.map((row) => row.id);
  }

  async gamesOf(player: string): Promise<GameSummary[]> {
    const rows = await this.#db
      .selectFrom('games')
      .select(['summary', 'updated_at'])
      .where('player_id', '=', player)
      .orderBy('updated_at', 'desc')
      .execute();
    return rows.map(
      ({ summary, updated_at }): GameSummary => ({ game_over: false, ...JSON.parse(summary), updated_at }),
    );
  }
}
