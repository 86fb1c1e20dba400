import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { OPERATION_NAMES, OPERATIONS } from '@tenace/api';
import { openDB } from 'idb';
import { expect, test } from 'vitest';
import { FILE_VERSION } from '../../packages/app/src/saved-games/lines.ts';
import { MIGRATIONS, migrate } from '../../packages/store-idb/src/migrate.ts';
import { playerAt } from '../store-contract/application.ts';
import { browserPlace } from '../store-contract/stores.ts';
import { FIRST_RELEASE, formatFile, RELEASES, withoutMistakeIds } from './kept.ts';

// A new version fails here until `npm run keep-formats` has kept it. Those files are never changed or removed.

const upTo = (last) => Array.from({ length: last }, (_, index) => index + 1);
const kept = (kind, version) => gunzipSync(readFileSync(formatFile(kind, version)));

/** A browser gives the answers that the release's server gave. */
async function expectWhole(player, { answers }) {
  for (const { route, query, body } of answers) {
    const name = OPERATION_NAMES.find(
      (each) => OPERATIONS[each].path === `/api/${route}` && OPERATIONS[each].method === 'GET',
    );
    const answer = await player.call(name, query);
    expect(answer.bytes ? JSON.parse(new TextDecoder().decode(answer.bytes)) : answer, route).toMatchObject(
      withoutMistakeIds(body),
    );
  }
}

async function withFile(bytes) {
  const player = playerAt(await browserPlace());
  await player.call('openGames', { bytes });
  return player;
}

async function withDatabase({ version, rows }) {
  const place = await browserPlace();
  const old = await openDB(place.name, version, {
    upgrade: (db, _from, _to, transaction) => migrate(db, transaction, MIGRATIONS.slice(0, version)),
  });
  for (const [name, each] of Object.entries(rows)) for (const row of each) await old.add(name, row);
  old.close();
  return playerAt(place);
}

test.each(upTo(FILE_VERSION))('a file of saved games of version %i opens whole', async (version) => {
  await expectWhole(await withFile(kept('saved-games', version)), FIRST_RELEASE);
});

test.each(upTo(MIGRATIONS.length))("a browser's database of version %i opens whole", async (version) => {
  const rows = JSON.parse(String(kept('browser', version)));
  await expectWhole(await withDatabase({ version, rows }), FIRST_RELEASE);
});

test.each(RELEASES.filter(({ browser }) => browser))(
  "the saved file and the browser's database of release $version open whole",
  async (release) => {
    await expectWhole(await withFile(release.savedGames), release);
    await expectWhole(await withDatabase(release.browser), release);
  },
);
