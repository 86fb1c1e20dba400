import type { Kysely } from 'kysely';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .alterTable('games')
    .addColumn('keeper', 'text', (column) => column.notNull().defaultTo(''))
    .execute();
  await schema
    .createTable('chores')
    .addColumn('game_id', 'text', (column) => column.notNull().references('games.id'))
    .addColumn('board', 'integer', (column) => column.notNull())
    .addColumn('keeper', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('chores_key', ['game_id', 'board'])
    .execute();
}
