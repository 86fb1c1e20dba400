import { PlayerStore, sqlStore } from '@tenace/store-sql';
import { expect, test } from 'vitest';
import { attemptAt, MONDAY as day } from '../../../test/store-contract/problems.ts';
import { restore } from '../src/index.ts';
import { accepted } from './client.ts';
import { backupOf, newSqlite, onEachDatabase, opened, serverAt } from './databases.ts';

onEachDatabase((newPlace) => {
  test("ratings outlast a backup and a restore, and are nobody else's", async () => {
    const [first, second] = [newSqlite(), await newPlace()];
    const { client } = await serverAt(first);
    await client.move(accepted(await client.post('start-problem', { day })));
    expect(accepted(await client.post('player'))).toMatchObject({ games: 0, answers: 1 });
    const before = accepted(await client.get('training', { day }));
    expect(before.ratings.filter(({ rating }) => rating !== 1500)).toHaveLength(1);

    await restore(second, [(await backupOf(first)).split('\n')]);
    const { client: later } = await serverAt(second);
    expect(accepted(await later.get('training', { day })).ratings.map(({ answered }) => answered)).toEqual([
      0, 0, 0, 0,
    ]);
    later.cookie = client.cookie;
    expect(accepted(await later.get('training', { day }))).toEqual(before);
  });

  test('two players who are joined keep the answers of both, and one of those that they share', async () => {
    const db = await opened(await newPlace());
    const [players, { attempts }] = [new PlayerStore(db), sqlStore(db)];
    const [from, into] = [await players.enrol('one'), await players.enrol('two')];
    await attempts.add(from, [attemptAt('a'), attemptAt('b', { is_right: false })]);
    await attempts.add(into, [attemptAt('b'), attemptAt('c')]);
    expect(await players.holdingsOf(from)).toMatchObject({ games: 0, answers: 2 });
    await players.join(from, into);
    expect(await attempts.of(into)).toEqual(['a', 'b', 'c'].map((item) => attemptAt(item)));
  });
});
