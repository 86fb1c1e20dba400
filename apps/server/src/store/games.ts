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

const IDS_IN_A_QUERY = 500;

interface Change {
  readonly game: Game;
  readonly action: Action;
}

/** Saves each change whose game is still at the version before it, and says which those were. */
async function saveChanges(db: Database, keeper: string, changes: readonly Change[]): Promise<boolean[]> {
  const saved = new Set<Change>();
  // Servers that lock rows in one order cannot deadlock.
  for (const change of changes.toSorted((a, b) => Number(a.game.id > b.game.id) - Number(a.game.id < b.game.id))) {
    const { game } = change;
    const { numUpdatedRows } = await db
      .updateTable('games')
      .set({ ...progressOf(game), keeper })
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
  readonly #keeper: string;
  readonly #packs: PackStore;
  readonly #appendSoon: (change: Change) => Promise<boolean>;

  /** `keeper` names this server, in each game that it changes. */
  constructor(db: Database, keeper: string = '') {
    this.#db = db;
    this.#keeper = keeper;
    this.#packs = new PackStore(db);
    this.#appendSoon = batched((changes) => db.transaction().execute((each) => saveChanges(each, keeper, changes)));
  }

  async create(game: Game): Promise<void> {
    const progress = progressOf(game);
    const systems = await forBothSides(game.settings.systems, (system) => this.#packs.pin(system));
    const settings = JSON.stringify({ ...game.settings, systems });
    await this.#db
      .insertInto('games')
      .values({
        id: game.id,
        player_id: game.player,
        settings,
        keeper: this.#keeper,
        created_at: progress.updated_at,
        ...progress,
      })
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

  async versionsOf(ids: readonly string[]): Promise<Map<string, number>> {
    const versions = new Map<string, number>();
    for (let from = 0; from < ids.length; from += IDS_IN_A_QUERY) {
      const rows = await this.#db
        .selectFrom('games')
        .select(['id', 'version'])
        .where('id', 'in', ids.slice(from, from + IDS_IN_A_QUERY))
        .execute();
      for (const { id, version } of rows) versions.set(id, version);
    }
    return versions;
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

  /** The games in which a robot is on turn. */
  waitingOnRobots(): Promise<{ id: string; keeper: string }[]> {
    return this.#db
      .selectFrom('games')
      .select(['id', 'keeper'])
      .where('waiting', '=', (builder) => builder.lit(1))
      .execute();
  }

  /** Makes this server the game's keeper. False when another server got there first. */
  async takeOver(id: string, from: string): Promise<boolean> {
    const { numUpdatedRows } = await this.#db
      .updateTable('games')
      .set({ keeper: this.#keeper })
      .where('id', '=', id)
      .where('keeper', '=', from)
      .executeTakeFirstOrThrow();
    return numUpdatedRows === 1n;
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
