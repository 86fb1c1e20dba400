import { isRobotTurn, type Side } from '@tenace/domain';
import type { Action, Game, GameHeader, GameStore, RobotScore } from '@tenace/table';
import { dailyResultOf } from '../daily/terms.ts';
import type { Progress, Store } from '../ports/store.ts';
import type { Fields } from '../results/fields.ts';
import type { PinnedSystems } from '../systems/pinned-systems.ts';
import { attemptJustMade } from '../training/attempt.ts';
import { summaryOf } from './play-state.ts';

export const progressOf = (game: Game, updated_at: string = new Date().toISOString()): Progress => ({
  version: game.version,
  robotOnTurn: isRobotTurn(game.state),
  summary: summaryOf(game),
  updated_at,
  ...(game.settings.daily && { dailyResult: dailyResultOf(game) }),
});

const forBothSides = async <From, To>(
  sides: Readonly<Record<Side, From>> | undefined,
  change: (value: From) => Promise<To>,
): Promise<Record<Side, To> | undefined> => sides && { NS: await change(sides.NS), EW: await change(sides.EW) };

/** Turns the tables' games into what is stored, and back, so that no store need know any bridge. */
export class StoredGames implements GameStore {
  readonly #store: Store;
  readonly #systems: PinnedSystems;
  readonly #fields: Fields;

  constructor(store: Store, systems: PinnedSystems, fields: Fields) {
    this.#store = store;
    this.#systems = systems;
    this.#fields = fields;
  }

  async create(game: Game): Promise<void> {
    const { id, player, settings } = game;
    const systems = await forBothSides(settings.systems, (system) => this.#systems.pin(system));
    const progress = progressOf(game);
    const record = { id, player, settings: { ...settings, systems }, created_at: progress.updated_at };
    await this.#store.games.create(record, progress);
  }

  async header(id: string): Promise<GameHeader | null> {
    const record = await this.#store.games.find(id);
    if (!record) return null;
    const systems = await forBothSides(record.settings.systems, (pinned) => this.#systems.unpin(pinned));
    return { id, player: record.player, settings: { ...record.settings, systems } };
  }

  actionsSince(id: string, version: number, most?: number): Promise<Action[]> {
    return this.#store.games.actionsSince(id, version, most);
  }

  append(game: Game, action: Action): Promise<boolean> {
    const progress = progressOf(game);
    const attempt = action.kind === 'move' && attemptJustMade(game, progress.updated_at);
    return this.#store.games.append(game.id, attempt ? { ...progress, attempt } : progress, action);
  }

  robotScores(game: GameHeader): Promise<readonly RobotScore[]> {
    return this.#fields.scoresOf(game);
  }

  versionsOf(ids: readonly string[]): Promise<Map<string, number>> {
    return this.#store.games.versionsOf(ids);
  }
}
