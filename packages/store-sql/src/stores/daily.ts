import type { DailyResult, DailySet, DailySets, Entrant, GameRecord } from '@tenace/app/store';
import { sql } from 'kysely';
import { addNew } from '../database/add-new.ts';
import { gather, inPages, PAGE_ROWS } from '../database/pages.ts';
import type { Database, Schema } from '../database/schema.ts';

type Result = Schema['daily_results'];
type Place = Pick<Result, 'set_id' | 'place'>;

const setIn = ({ id, day, boards }: Schema['daily_sets']): DailySet => ({ id, day, boards: JSON.parse(boards) });

async function addResult(db: Database, at: Place, result: DailyResult, finished_at: string): Promise<void> {
  const { board, assisted, record } = result;
  const row = { board, score_ns: record.score_ns, assisted: Number(assisted), record: JSON.stringify(record) };
  await addNew(db, 'daily_results', [{ ...at, ...row, finished_at }]);
}

/** In the transaction that adds the game. Throws if its player has entered already. */
export async function enter(db: Database, set_id: string, { id, player }: GameRecord): Promise<void> {
  // The write comes first: it holds the set's row, so that entries are made one at a time.
  await db.updateTable('daily_sets').set({ next_place: sql`next_place + 1` }).where('id', '=', set_id).execute();
  const entries = db.selectFrom('daily_entries').select('place').where('set_id', '=', set_id);
  if (await entries.where('player_id', '=', player).executeTakeFirst())
    throw new Error(`The player has entered the set ${set_id} already.`);
  const set = await db.selectFrom('daily_sets').select('next_place').where('id', '=', set_id).executeTakeFirstOrThrow();
  await db
    .insertInto('daily_entries')
    .values({ set_id, place: set.next_place - 1, player_id: player, game_id: id })
    .execute();
}

/** In the transaction that saves the board's last move. */
export async function addPlayersResult(db: Database, game: string, result: DailyResult, time: string): Promise<void> {
  const entry = db.selectFrom('daily_entries').select(['set_id', 'place']).where('game_id', '=', game);
  const place = await entry.executeTakeFirst();
  if (place) await addResult(db, place, result, time);
}

const setOn = (db: Database, day: string): Promise<Schema['daily_sets'] | undefined> =>
  db
    .selectFrom('daily_calendar')
    .innerJoin('daily_sets', 'id', 'set_id')
    .selectAll('daily_sets')
    .where('daily_calendar.day', '=', day)
    .executeTakeFirst();

async function keep(db: Database, { id, day, boards }: DailySet, next_place: number): Promise<DailySet> {
  const known = await setOn(db, day);
  if (known) return setIn(known);
  return db.transaction().execute(async (each) => {
    await addNew(each, 'daily_sets', [{ id, day, boards: JSON.stringify(boards), next_place }]);
    const won = await addNew(each, 'daily_calendar', [{ day, set_id: id }]);
    if (!won) await each.deleteFrom('daily_sets').where('id', '=', id).execute();
    return setIn((await setOn(each, day)) as Schema['daily_sets']);
  });
}

export function sqlDailySets(db: Database): DailySets {
  const entered = db.selectFrom('daily_entries').innerJoin('daily_sets', 'id', 'set_id').distinct();
  const results = db.selectFrom('daily_results').orderBy('board').orderBy('place').limit(PAGE_ROWS);

  return {
    keep: (set, firstTable) => keep(db, set, firstTable),

    async find(id) {
      const row = await db.selectFrom('daily_sets').selectAll().where('id', '=', id).executeTakeFirst();
      return row ? setIn(row) : null;
    },

    async enteredOn(player, day) {
      const rows = await entered.select('id').where('player_id', '=', player).where('day', '=', day).execute();
      return rows.map(({ id }) => id);
    },

    async daysOf(player, most) {
      const days = entered.select('day').where('player_id', '=', player).orderBy('day', 'desc').limit(most);
      return (await days.execute()).map(({ day }) => day);
    },

    entrantsOf(set) {
      const rows = inPages((last: Entrant | undefined) =>
        db
          .selectFrom('daily_entries')
          .innerJoin('players', 'id', 'player_id')
          .select(['place as table', 'player_id as player', 'name', 'game_id'])
          .where('set_id', '=', set)
          .where('place', '>', last?.table ?? -1)
          .orderBy('place')
          .limit(PAGE_ROWS)
          .execute(),
      );
      return gather(rows, (row) => row);
    },

    scoresOf(set) {
      const rows = inPages((last: Omit<Result, 'set_id' | 'record'> | undefined) =>
        results
          .select(['board', 'place', 'score_ns', 'assisted', 'finished_at'])
          .where('set_id', '=', set)
          .where(sql<boolean>`(board, place) > (${last?.board ?? -1}, ${last?.place ?? -1})`)
          .execute(),
      );
      return gather(rows, ({ place, assisted, ...score }) => ({ ...score, table: place, assisted: assisted === 1 }));
    },

    async revisionOf(set) {
      const { rows } = await sql`
        select count(*) as entries, count(distinct player_id) as players,
          (select count(*) from daily_results where set_id = ${set}) as results
        from daily_entries where set_id = ${set}`.execute(db);
      return Object.values(Object(rows[0])).join();
    },

    async tablesOf(set, board, below) {
      const rows = inPages((last: Pick<Result, 'place' | 'record'> | undefined) =>
        results
          .select(['place', 'record'])
          .where('set_id', '=', set)
          .where('board', '=', board)
          .where('place', '>', last?.place ?? -1)
          .$if(below !== undefined, (query) => query.where('place', '<', below ?? 0))
          .execute(),
      );
      return new Map(await gather(rows, ({ place, record }) => [place, JSON.parse(record)] as const));
    },

    saveTable: (set_id, board, place, record) =>
      addResult(db, { set_id, place }, { board, assisted: false, record }, new Date().toISOString()),
  };
}
