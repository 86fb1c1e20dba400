import type { Kysely } from 'kysely';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema.alterTable('players').addColumn('name', 'text').execute();
  await schema
    .alterTable('players')
    .addColumn('link_issue', 'integer', (column) => column.notNull().defaultTo(0))
    .execute();
  await schema
    .createTable('player_links')
    .addColumn('hash', 'text', (column) => column.primaryKey())
    .addColumn('player_id', 'text', (column) => column.notNull().references('players.id'))
    .execute();
  await schema.createIndex('links_by_player').on('player_links').column('player_id').execute();
  await schema.createIndex('tokens_by_player').on('player_tokens').column('player_id').execute();
}
