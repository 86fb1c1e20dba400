import { type Kysely, sql } from 'kysely';

/** Whatever has no limit is read a page at a time, each page starting after the last one's key. */
const INDEXES = [
  { name: 'games_by_start', table: 'games', columns: ['player_id', 'created_at', 'id'] },
  { name: 'games_by_player', table: 'games', columns: ['player_id', 'updated_at', 'id'] },
  { name: 'review_parts_by_game', table: 'review_parts', columns: ['game_id', 'id'] },
  { name: 'mistakes_by_game', table: 'mistakes', columns: ['game_id', 'id', 'created_at'] },
  // With all that the list of systems shows, for their files may be megabytes too.
  { name: 'systems_by_player', table: 'systems', columns: ['player_id', 'updated_at', 'id', 'name', 'version'] },
];

export async function up(db: Kysely<unknown>): Promise<void> {
  const { schema } = db;
  // Settings may be megabytes. SQLite rewrites a whole row at each move, and reads through it to a later column.
  await schema
    .createTable('game_settings')
    .addColumn('game_id', 'text', (column) => column.primaryKey().references('games.id'))
    .addColumn('settings', 'text', (column) => column.notNull())
    .execute();
  await sql`insert into game_settings (game_id, settings) select id, settings from games`.execute(db);
  await schema.alterTable('games').dropColumn('settings').execute();

  for (const { name, table, columns } of INDEXES) {
    await schema.dropIndex(name).execute();
    await schema.createIndex(name).on(table).columns(columns).execute();
  }
  await schema.createIndex('games_deleted').on('games').column('version').where('version', '=', -1).execute();
}
