import type { Attempt, Attempts } from '@tenace/app/store';
import { addNew } from '../database/add-new.ts';
import { gather, inPages, PAGE_ROWS } from '../database/pages.ts';
import type { Database, Schema } from '../database/schema.ts';

type Row = Schema['attempts'];

const addAttempts = (db: Database, player_id: string, attempts: readonly Attempt[]): Promise<number> =>
  addNew(
    db,
    'attempts',
    attempts.map(({ day, item, ...rest }) => ({ player_id, day, item, content: JSON.stringify(rest) })),
  );

/** For whoever has the game now, since two players may have been joined. */
export async function addAttemptIn(db: Database, gameId: string, attempt: Attempt): Promise<void> {
  const game = await db.selectFrom('games').select('player_id').where('id', '=', gameId).executeTakeFirstOrThrow();
  await addAttempts(db, game.player_id, [attempt]);
}

/** Before two players are joined, so that the one who is left has one attempt at an item on a day. */
export async function dropSharedAttempts(db: Database, from: string, into: string): Promise<void> {
  await db
    .deleteFrom('attempts')
    .where('player_id', '=', from)
    .where(({ exists, selectFrom }) =>
      exists(
        selectFrom('attempts as kept')
          .select('kept.item')
          .where('kept.player_id', '=', into)
          .whereRef('kept.day', '=', 'attempts.day')
          .whereRef('kept.item', '=', 'attempts.item'),
      ),
    )
    .execute();
}

export const sqlAttempts = (db: Database): Attempts => ({
  add: (player, attempts) => addAttempts(db, player, attempts),

  of(player, onDay) {
    const after = (last: Row | undefined): Promise<Row[]> =>
      db
        .selectFrom('attempts')
        .selectAll()
        .where('player_id', '=', player)
        .$if(onDay !== undefined, (query) => query.where('day', '=', onDay ?? ''))
        .where((row) => row(row.refTuple('day', 'item'), '>', row.tuple(last?.day ?? '', last?.item ?? '')))
        .orderBy('day')
        .orderBy('item')
        .limit(PAGE_ROWS)
        .execute();
    return gather(inPages(after), ({ day, item, content }) => ({ day, item, ...JSON.parse(content) }));
  },
});
