import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { restore } from '../../apps/server/src/index.ts';
import { accepted, clientOf } from '../../apps/server/test/client.ts';
import { eventually, newSqlite, onEachDatabase, serverAt } from '../../apps/server/test/databases.ts';
import manifest from '../../package.json' with { type: 'json' };
import { playerAt } from '../store-contract/application.ts';
import { browserPlace } from '../store-contract/stores.ts';
import { RELEASES, withoutMistakeIds } from './kept.ts';

async function expectAnswers(client, { cookie, answers }) {
  client.cookie = cookie;
  for (const { route, query, body, method = 'get' } of answers)
    expect(accepted(await client[method](route, query)), route).toMatchObject(body);
}

async function expectWhole(place, { cookie, token, waiting, answers, company }) {
  const { url, client } = await serverAt(place);
  await expectAnswers(client, { cookie, answers });
  if (company) await expectAnswers(client, company);

  const tablet = clientOf(url);
  expect(accepted(await tablet.post('open-link', { token }))).toMatchObject({ name: 'Zoë', systems: 1 });
  const states = answers.filter(({ route }) => route === 'get-play-state').map(({ body }) => body);
  const inPlay = states.filter((state) => state.is_user_turn);
  expect(new Set(inPlay.map(({ mode }) => mode)).size).toBeGreaterThanOrEqual(5);
  for (const state of inPlay) expect((await tablet.move(state)).version).toBe(state.version + 1);

  client.cookie = waiting.cookie;
  await eventually(async () => expect((await client.state(waiting)).is_user_turn).toBe(true));
}

test('this release has a database kept', () => {
  expect(
    RELEASES.map(({ version }) => version),
    'Run "npm run keep-database"',
  ).toContain(manifest.version);
});

describe.each(RELEASES)('release $version', (release) => {
  test('its database opens whole, and play goes on', async () => {
    const place = newSqlite();
    writeFileSync(join(place.dataFolder, 'tenace.sqlite'), release.sqlite);
    await expectWhole(place, release);
  });

  test('its games go by a saved file into a browser, and on to another server, whole', async () => {
    const place = newSqlite();
    writeFileSync(join(place.dataFolder, 'tenace.sqlite'), release.sqlite);
    const old = Object.assign((await serverAt(place)).client, { cookie: release.cookie });
    const browser = playerAt(await browserPlace());
    await browser.call('openGames', { bytes: await old.saveGames() });
    const { client } = await serverAt(newSqlite());
    accepted(await client.openGames((await browser.call('saveGames', {})).bytes));
    for (const { route, query, body } of release.answers)
      expect(accepted(await client.get(route, query)), route).toMatchObject(withoutMistakeIds(body));
  });

  onEachDatabase((newPlace) => {
    test('its backup is restored whole, and play goes on', async () => {
      const place = await newPlace();
      await restore(place, [release.backup.split('\n')]);
      await expectWhole(place, release);
    });
  });
});
