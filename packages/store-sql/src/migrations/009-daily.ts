import type { Kysely } from 'kysely';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('daily_sets')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('day', 'text', (column) => column.notNull())
    .addColumn('boards', 'text', (column) => column.notNull())
    .addColumn('next_place', 'integer', (column) => column.notNull())
    .execute();
  // Apart from the sets, so that a backup can be added to a database that has dealt the same day.
  await schema
    .createTable('daily_calendar')
    .addColumn('day', 'text', (column) => column.primaryKey())
    .addColumn('set_id', 'text', (column) => column.notNull().references('daily_sets.id'))
    .execute();
  await schema
    .createTable('daily_entries')
    .addColumn('set_id', 'text', (column) => column.notNull().references('daily_sets.id'))
    .addColumn('place', 'integer', (column) => column.notNull())
    .addColumn('player_id', 'text', (column) => column.notNull().references('players.id'))
    .addColumn('game_id', 'text', (column) => column.references('games.id'))
    .addPrimaryKeyConstraint('daily_entries_key', ['set_id', 'place'])
    .execute();
  await schema.createIndex('daily_entries_by_player').on('daily_entries').columns(['player_id', 'set_id']).execute();
  await schema.createIndex('daily_entries_by_game').on('daily_entries').column('game_id').execute();
  await schema
    .createTable('daily_results')
    .addColumn('set_id', 'text', (column) => column.notNull().references('daily_sets.id'))
    .addColumn('board', 'integer', (column) => column.notNull())
    .addColumn('place', 'integer', (column) => column.notNull())
    .addColumn('score_ns', 'integer', (column) => column.notNull())
    .addColumn('assisted', 'integer', (column) => column.notNull())
    .addColumn('finished_at', 'text', (column) => column.notNull())
    .addColumn('record', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('daily_results_key', ['set_id', 'board', 'place'])
    .execute();
  // The games of one day share their robots' tables, and so one lease for each board.
  await schema.alterTable('chores').addColumn('set_id', 'text').execute();
  await schema.createIndex('chores_by_set').unique().on('chores').columns(['set_id', 'board']).execute();
}
