import type { Kysely } from 'kysely';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('shared_lessons')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('player_id', 'text', (column) => column.notNull().references('players.id'))
    .addColumn('lesson', 'text', (column) => column.notNull())
    .execute();
  await schema.createIndex('shared_lessons_by_player').on('shared_lessons').column('player_id').execute();
}
