// Does opening a game slow down as boards pile up? Two real servers, one with ten times the boards, are asked by turns.
import { createHash, randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { progressOf } from '@tenace/app';
import { legalCards, type Move, phaseOf, randomItem, seededRandom } from '@tenace/domain';
import { type Database, type DatabaseOptions, openPatiently, PlayerStore, sqlStore } from '@tenace/store-sql';
import { type Action, afterAction, dealBoard, type Game, newGame } from '@tenace/table';
import { sql } from 'kysely';
import { Cluster } from '../test/postgres/cluster.ts';
import { percentile } from './percentiles.ts';
import { Running } from './running.ts';

const { values: options } = parseArgs({ options: { boards: { type: 'string', default: '10000' } } });

const BOARDS_IN_A_GAME = 10;
const GAMES_EACH = 20;
/** So many games are played at once, so each one's log is scattered over the disk as it would be. */
const AT_ONCE = 100;
const WARM_UP_SHARE = 0.1;
const AUCTION: readonly Move[] = ['1C', 'Pass', '1H', 'Pass', '1NT', 'Pass', 'Pass', 'Pass'];
const MODEL = 'model';

const random = seededRandom(1);
const tokenOf = (player: number): string => createHash('sha256').update(String(player)).digest('base64url');

interface Stored {
  readonly id: string;
  readonly token: string;
}

/** A finished match, saved as a server saves one. Gives its version. */
async function playModel(db: Database, player: string): Promise<number> {
  const { games, results } = sqlStore(db);
  const firstBoard = dealBoard(1, 1, random);
  const terms = { mode: 'imps', seat: 'S', strategy: 'baseline', seed: 1, boardCount: BOARDS_IN_A_GAME } as const;
  const header = { id: MODEL, player, settings: { ...terms, firstBoard } };
  let game: Game = newGame(header);
  async function act(action: Action): Promise<void> {
    game = afterAction(game, action);
    await games.append(MODEL, progressOf(game), action);
  }
  await games.create({ ...header, created_at: new Date().toISOString() }, progressOf(game));
  for (let board = 1; board <= BOARDS_IN_A_GAME; board++) {
    if (board > 1) await act({ kind: 'deal', board: dealBoard(board, 1, random) });
    for (const move of AUCTION) await act({ kind: 'move', move });
    while (phaseOf(game.state) === 'play')
      await act({ kind: 'move', move: randomItem(legalCards(game.state), random) });
    const passedOut = { contract: null, declarer: null, tricks: null, score_ns: 0 };
    await results.saveTable(MODEL, board, 0, { names: {}, auction: [], play: [], ...passedOut });
  }
  return game.version;
}

/** Copies of the model. */
async function fill(db: Database, count: number): Promise<Stored[]> {
  const players = new PlayerStore(db);
  const model = await db.selectFrom('games').selectAll().where('id', '=', MODEL).executeTakeFirstOrThrow();
  const stored: Stored[] = [];
  while (stored.length < count) {
    const rows = [];
    while (rows.length < AT_ONCE) {
      const game = { id: randomUUID(), token: tokenOf(Math.floor(stored.length / GAMES_EACH)) };
      rows.push({ ...model, id: game.id, player_id: await players.enrol(game.token) });
      stored.push(game);
    }
    await db.insertInto('games').values(rows).execute();
    const copies = sql`games as copy where model.game_id = ${MODEL} and copy.id in (${sql.join(rows.map(({ id }) => id))})`;
    await sql`insert into game_settings select copy.id, model.settings from game_settings as model, ${copies}`.execute(
      db,
    );
    await sql`insert into actions select copy.id, model.version, model.action
      from actions as model, ${copies} order by model.version`.execute(db);
    await sql`insert into other_tables select copy.id, model.board, model.place, model.score_ns, model.record
      from other_tables as model, ${copies} order by model.board`.execute(db);
  }
  return stored;
}

interface Subject {
  /** Each opens a game that has not been opened before. */
  readonly ways: Readonly<Record<'Open a game' | 'Read its log alone', () => Promise<void>>>;
  close(): Promise<void>;
}

async function subjectWith(boards: number, place: DatabaseOptions): Promise<Subject> {
  const db = await openPatiently(place);
  const version = await playModel(db, await new PlayerStore(db).enrol(MODEL));
  const unopened = await fill(db, boards / BOARDS_IN_A_GAME);
  // What autovacuum would soon do, and must not do while it is timed.
  if (place.databaseUrl) await sql`vacuum analyze`.execute(db);
  const server = new Running(
    ['serve', '--port', '0', ...(place.databaseUrl ? [] : ['--data', place.dataFolder])],
    place.databaseUrl,
  );
  const [url, games] = [await server.serve(), sqlStore(db).games];
  const anyGame = (): Stored => unopened.splice(Math.floor(random() * unopened.length), 1)[0] as Stored;
  function check(found: number): void {
    if (found !== version) throw new Error(`A game was at version ${found}, not ${version}.`);
  }
  return {
    ways: {
      async 'Open a game'(): Promise<void> {
        const { id, token } = anyGame();
        const reply = await fetch(`${url}/api/get-play-state?game_id=${id}`, {
          headers: { cookie: `tenace_player=${token}` },
        });
        check((await reply.json()).version);
      },
      'Read its log alone': async () => check((await games.actionsSince(anyGame().id, 0)).length),
    },
    close: () => server.stop().then(() => db.destroy()),
  };
}

async function compare(name: string, newPlace: () => Promise<DatabaseOptions>): Promise<void> {
  const boards = Math.max(1000, Number(options.boards));
  const [few, many] = [await subjectWith(boards, await newPlace()), await subjectWith(10 * boards, await newPlace())];
  const rounds = boards / BOARDS_IN_A_GAME / 2;
  for (const way of ['Open a game', 'Read its log alone'] as const) {
    const times = new Map<Subject, number[]>([few, many].map((subject) => [subject, []]));
    for (let round = 0; round < rounds; round++) {
      for (const subject of round % 2 === 0 ? [few, many] : [many, few]) {
        const start = performance.now();
        await subject.ways[way]();
        if (round >= WARM_UP_SHARE * rounds) times.get(subject)?.push(performance.now() - start);
      }
    }
    const [small = 0, large = 0] = [...times.values()].map((each) => percentile(each, 0.5));
    const medians = `${small.toFixed(2)} ms with ${boards} boards, ${large.toFixed(2)} ms with ${10 * boards}`;
    console.log(`${name}. ${way}: median ${medians}; ratio ${(large / small).toFixed(2)}`);
  }
  await Promise.all([few.close(), many.close()]);
}

const folder = mkdtempSync(join(tmpdir(), 'tenace-'));
try {
  await compare('SQLite', async () => ({ dataFolder: join(folder, randomUUID()) }));
} finally {
  rmSync(folder, { recursive: true });
}
const cluster = await Cluster.create();
try {
  await compare('PostgreSQL', async () => ({ dataFolder: '', databaseUrl: await cluster.freshDatabase() }));
} finally {
  await cluster.remove();
}
