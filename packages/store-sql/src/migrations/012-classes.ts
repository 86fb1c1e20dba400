import type { Kysely } from 'kysely';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('classes')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('player_id', 'text', (column) => column.notNull().references('players.id'))
    .addColumn('teacher_key', 'text', (column) => column.notNull())
    .addColumn('name', 'text', (column) => column.notNull())
    .addColumn('title', 'text', (column) => column.notNull())
    .addColumn('strategy', 'text', (column) => column.notNull())
    .addColumn('created_at', 'text', (column) => column.notNull())
    .addColumn('last_place', 'integer', (column) => column.notNull())
    // Last, because SQLite reads through a row to a later column.
    .addColumn('lesson', 'text', (column) => column.notNull())
    .execute();
  await schema.createIndex('classes_by_player').on('classes').columns(['player_id', 'created_at']).execute();
  await schema
    .createTable('class_pupils')
    .addColumn('class_id', 'text', (column) => column.notNull().references('classes.id'))
    .addColumn('place', 'integer', (column) => column.notNull())
    .addColumn('player_id', 'text', (column) => column.notNull().references('players.id'))
    .addColumn('name', 'text', (column) => column.notNull())
    // No reference: the pupil is written before the game, so that the game is the class's from its first moment.
    .addColumn('game_id', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('class_pupils_key', ['class_id', 'place'])
    .execute();
  await schema.createIndex('class_pupils_by_player').on('class_pupils').column('player_id').execute();
  await schema.createIndex('class_pupils_by_game').on('class_pupils').column('game_id').execute();
}
