import type { CheckedInputOf, OperationName, OutputOf } from '@tenace/api';
import { BotManager, type BotManagerOptions, type Game, type Log, Tables } from '@tenace/table';
import type { TaskRunner, WorkKind } from '@tenace/tasks';
import { PupilErrors } from './classes/pupil-errors.ts';
import { Reviews } from './coach/reviews.ts';
import { ownGame } from './games/own-game.ts';
import { StoredGames } from './games/stored-games.ts';
import { HANDLERS } from './handlers.ts';
import type { Caller } from './ports/caller.ts';
import { type JobLeases, NO_LEASES } from './ports/job-leases.ts';
import type { Store } from './ports/store.ts';
import { BackgroundAnalysis } from './results/background-analysis.ts';
import { Fields } from './results/fields.ts';
import { SolvedDeals } from './results/solved-deals.ts';
import type { AppOperation, Context, Services } from './services.ts';
import { cryptographicRandom } from './shared/random.ts';
import { PinnedSystems } from './systems/pinned-systems.ts';

/** What a host supplies. */
export interface ApplicationOptions {
  readonly store: Store;
  readonly runners: Readonly<Record<WorkKind, TaskRunner>>;
  readonly robots: Omit<BotManagerOptions, 'log'>;
  readonly log: Log;
  /** Needed only where several servers share the store. */
  readonly leases?: JobLeases;
}

export const isAppOperation = (name: OperationName): name is AppOperation => Object.hasOwn(HANDLERS, name);

/** All that a player can do. It is the same on a server and in a browser. */
export class Application {
  readonly tables: Tables;
  readonly robots: BotManager;
  readonly background: BackgroundAnalysis;
  readonly log: Log;
  readonly #services: Services;

  constructor({ store, runners, robots, log, leases = NO_LEASES }: ApplicationOptions) {
    const fields = new Fields(store);
    const tables = new Tables(new StoredGames(store, new PinnedSystems(store.packs), fields));
    this.tables = tables;
    this.robots = new BotManager(tables, { ...robots, log });
    this.background = new BackgroundAnalysis(runners.background, store.results, fields, leases, log);
    this.log = log;
    const reviews = new Reviews(store, runners.review, log);
    this.#services = {
      store,
      tables,
      threads: runners.table,
      background: this.background,
      fields,
      solved: new SolvedDeals(),
      reviews,
      pupilErrors: new PupilErrors(reviews),
      random: cryptographicRandom,
    };
    tables.onChange((game) => this.background.playOtherTables(game));
    // If this fails, the game's watchers are told.
    store.onChangeElsewhere?.((id) => void tables.refresh(id).catch(() => {}));
  }

  /** `input` has been through the operation's schema. Rejects with a `Refused` or an `InputError`, or for a fault. */
  run<Name extends AppOperation>(name: Name, input: CheckedInputOf<Name>, caller: Caller): Promise<OutputOf<Name>> {
    return HANDLERS[name](this.#contextFor(caller), input);
  }

  /** For a host that is about to watch it. */
  ownGame(id: string, caller: Caller): Promise<Game> {
    return ownGame(this.#contextFor(caller), id);
  }

  /** Gives up reviews and background work, which go on when next asked for. Moves are still made. */
  stopAnalysis(): void {
    this.background.stop();
    this.#services.reviews.stop();
  }

  async stop(): Promise<void> {
    this.stopAnalysis();
    await this.robots.stop();
  }

  #contextFor(caller: Caller): Context {
    const { threads } = this.#services;
    const run: TaskRunner['run'] = (task, input, options) =>
      caller.player().then((player) => threads.run(task, input, { ...options, player: player ?? undefined }));
    return { ...this.#services, threads: { run }, caller };
  }
}
