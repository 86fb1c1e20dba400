import { sql } from 'kysely';
import { breaksForeignKey } from '../database/foreign-keys.ts';
import { type Database, DELETED } from '../database/schema.ts';

const ROWS_AT_ONCE = 1000;

/** Each table that refers to a game, with a column that orders the game's rows. What a player can see goes first. */
const PARTS = [
  ['mistakes', 'id'],
  ['chores', 'board'],
  ['other_tables', 'board'],
  ['pars', 'board'],
  ['review_parts', 'id'],
  ['actions', 'version'],
] as const;

/** From the end, so that whoever is reading a log finds no gap in it. It leaves a short list alone. */
async function shorten(db: Database, id: string, [table, column]: (typeof PARTS)[number]): Promise<void> {
  const [rows, key] = [sql`${sql.table(table)} where game_id = ${id}`, sql.ref(column)];
  const cut = sql`select ${key} from ${rows} order by ${key} desc limit 1 offset ${sql.lit(ROWS_AT_ONCE)}`;
  while ((await sql`delete from ${rows} and ${key} >= (${cut})`.execute(db)).numAffectedRows);
}

async function deleteRest(db: Database, id: string, attempts: number = 5): Promise<void> {
  try {
    await db.transaction().execute(async (each) => {
      for (const [table] of PARTS) await each.deleteFrom(table).where('game_id', '=', id).execute();
      await each.updateTable('daily_entries').set({ game_id: null }).where('game_id', '=', id).execute();
      await each.deleteFrom('game_settings').where('game_id', '=', id).execute();
      await each.deleteFrom('games').where('id', '=', id).execute();
    });
  } catch (error) {
    // A review or a result was saved meanwhile.
    if (!breaksForeignKey(error) || attempts <= 1) throw error;
    await deleteRest(db, id, attempts - 1);
  }
}

/** One short write hides the game and stops its moves. The rest goes in many, so that nobody else's move waits long. */
export async function deleteGame(db: Database, id: string): Promise<void> {
  await db.updateTable('games').set({ version: DELETED, waiting: 0 }).where('id', '=', id).execute();
  for (const part of PARTS) await shorten(db, id, part);
  await deleteRest(db, id);
}

/** Those that a crash or an outage cut short. */
export async function finishDeletions(db: Database): Promise<void> {
  const left = await db.selectFrom('games').select('id').where('version', '=', sql.lit(DELETED)).execute();
  for (const { id } of left) await deleteGame(db, id);
}
