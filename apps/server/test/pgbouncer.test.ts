import { RobotQueue, startRobotWorker } from '@tenace/node/queue';
import { PostgresPeers } from '@tenace/store-sql';
import { byWorkKind } from '@tenace/tasks';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { recordingLog } from '../../../packages/table/test/helpers.ts';
import { freshDatabase, noPostgres } from '../../../test/postgres/index.ts';
import { throughPgBouncer } from '../../../test/postgres/pgbouncer.ts';
import { alsoAt, eventually, opened, serverAt } from './databases.ts';

test.skipIf(noPostgres)(
  'through PgBouncer in session mode, servers play, hear each other and use workers',
  async (context) => {
    const databaseUrl = await throughPgBouncer(await freshDatabase(), context);
    const place = { databaseUrl };
    // With no rounds, only a notification can tell the listener.
    const [one, two] = [await serverAt(place), await serverAt(place, undefined, { roundMs: 3_600_000 })];
    const start = await one.client.start({ seat: 'N', strategy: 'baseline' });
    const events = await alsoAt(two, one.client).listen(start);
    onTestFinished(() => events.close());
    await eventually(() => expect(events.states()).toHaveLength(1));
    const state = await one.client.settle(await one.client.move(start));
    await eventually(() => expect(events.states().at(-1)).toEqual(state));

    expect((await sql`show statement_timeout`.execute(await opened(place))).rows).toEqual([
      { statement_timeout: '5s' },
    ]);
    const peers = new PostgresPeers(databaseUrl, 'third', { changed() {}, reconnected() {} });
    onTestFinished(() => peers.close());
    expect((await peers.alive()).size).toBe(3);
    await two.close();
    await eventually(async () => expect((await peers.alive()).size).toBe(2));

    const threads = (name) => byWorkKind(() => ({ threads: 1, run: async () => name }));
    const options = { databaseUrl, release: '1.0.0', log: recordingLog() };
    const worker = await startRobotWorker({ ...options, pools: threads('worker') });
    onTestFinished(() => worker.close());
    const queue = new RobotQueue(threads('here'), options);
    onTestFinished(() => queue.close());
    await queue.start();
    await eventually(async () => expect(await queue.runners.review.run('solveTable', {})).toBe('worker'));
  },
);
