import type { Kysely } from 'kysely';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('drafts')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('player_id', 'text', (column) => column.notNull().references('players.id'))
    .addColumn('title', 'text', (column) => column.notNull())
    .addColumn('boards', 'integer', (column) => column.notNull())
    .addColumn('version', 'integer', (column) => column.notNull())
    .addColumn('updated_at', 'text', (column) => column.notNull())
    .addColumn('revision', 'text', (column) => column.notNull())
    // Last, because SQLite reads through a row to a later column.
    .addColumn('lesson', 'text', (column) => column.notNull())
    .execute();
  await schema.createIndex('drafts_by_player').on('drafts').columns(['player_id', 'updated_at']).execute();
}
