import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { OPERATION_NAMES, OPERATIONS } from '@tenace/api';
import { openDB } from 'idb';
import { expect, test } from 'vitest';
import { FILE_VERSION } from '../../packages/app/src/saved-games/lines.ts';
import { MIGRATIONS, migrate } from '../../packages/store-idb/src/migrate.ts';
import { playerAt } from '../store-contract/application.ts';
import { browserPlace } from '../store-contract/stores.ts';
import { FIRST_RELEASE, formatFile, withoutMistakeIds } from './kept.ts';

// A new version fails here until `npm run keep-formats` has kept it. Those files are never changed or removed.

const upTo = (last) => Array.from({ length: last }, (_, index) => index + 1);
const kept = (kind, version) => gunzipSync(readFileSync(formatFile(kind, version)));

/** A browser gives the answers that the first release's server gave. */
async function expectWhole(player) {
  for (const { route, query, body } of FIRST_RELEASE.answers) {
    const name = OPERATION_NAMES.find(
      (each) => OPERATIONS[each].path === `/api/${route}` && OPERATIONS[each].method === 'GET',
    );
    const answer = await player.call(name, query);
    expect(answer.bytes ? JSON.parse(new TextDecoder().decode(answer.bytes)) : answer, route).toMatchObject(
      withoutMistakeIds(body),
    );
  }
}

test.each(upTo(FILE_VERSION))('a file of saved games of version %i opens whole', async (version) => {
  const player = playerAt(await browserPlace());
  await player.call('openGames', { bytes: kept('saved-games', version) });
  await expectWhole(player);
});

test.each(upTo(MIGRATIONS.length))("a browser's database of version %i opens whole", async (version) => {
  const place = await browserPlace();
  const old = await openDB(place.name, version, {
    upgrade: (db, _from, _to, transaction) => migrate(db, transaction, MIGRATIONS.slice(0, version)),
  });
  for (const [name, rows] of Object.entries(JSON.parse(String(kept('browser', version)))))
    for (const row of rows) await old.add(name, row);
  old.close();
  await expectWhole(playerAt(place));
});
