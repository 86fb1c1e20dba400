import type { Kysely } from 'kysely';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('other_tables')
    .addColumn('game_id', 'text', (column) => column.notNull().references('games.id'))
    .addColumn('board', 'integer', (column) => column.notNull())
    .addColumn('place', 'integer', (column) => column.notNull())
    .addColumn('score_ns', 'integer', (column) => column.notNull())
    .addColumn('record', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('other_tables_key', ['game_id', 'board', 'place'])
    .execute();
  await schema
    .createTable('pars')
    .addColumn('game_id', 'text', (column) => column.notNull().references('games.id'))
    .addColumn('board', 'integer', (column) => column.notNull())
    .addColumn('par_ns', 'integer')
    .addPrimaryKeyConstraint('pars_key', ['game_id', 'board'])
    .execute();
  await schema.createIndex('games_by_start').on('games').columns(['player_id', 'created_at']).execute();
}
