import type { Kysely } from 'kysely';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  for (const table of ['review_parts', 'mistakes']) {
    await schema
      .alterTable(table)
      .addColumn('coach_version', 'integer', (column) => column.notNull().defaultTo(1))
      .execute();
  }
  await schema.createIndex('review_parts_by_game').on('review_parts').column('game_id').execute();
  await schema
    .alterTable('systems')
    .addColumn('earlier', 'text', (column) => column.notNull().defaultTo('[]'))
    .execute();
}
