import { readdirSync } from 'node:fs';
import { appliedMigrations, migrate, openAsItIs, writableFileIn } from '@tenace/store-sql';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { noPostgres } from '../../../test/postgres/index.ts';
import { FIRST_RELEASE } from '../../../test/releases/kept.ts';
import { BackupWriter } from '../src/backup/format.ts';
import { backUp, restore } from '../src/index.ts';
import { accepted } from './client.ts';
import { backupOf, newPostgres, newSqlite, onEachDatabase, opened, serverAt, tablesIn } from './databases.ts';

const CLUB = FIRST_RELEASE.backup;
const restoreText = (place, text) => restore(place, [text.split('\n')]);

/** The backup with its lines changed, under a checksum that matches. */
function rewritten(change) {
  const writer = new BackupWriter();
  const lines = change(CLUB.trim().split('\n').slice(0, -1));
  return lines.map((line) => writer.line(JSON.parse(line))).join('') + writer.end();
}

test.skipIf(noPostgres)('every row of every table goes from SQLite to PostgreSQL and back', async () => {
  const [first, postgres, last] = [newSqlite(), await newPostgres(), newSqlite()];
  await restoreText(first, CLUB);
  const before = await backupOf(first);
  await restoreText(postgres, before);
  await restoreText(last, await backupOf(postgres));
  const tables = tablesIn(await backupOf(last));
  expect(tables).toEqual(tablesIn(before));
  for (const [name, rows] of Object.entries(tablesIn(CLUB))) expect(tables[name], name).toHaveLength(rows.length);

  const made = await (await opened(postgres)).introspection.getTables();
  expect(Object.keys(tables).sort()).toEqual(made.map(({ name }) => name).sort());
});

onEachDatabase((newPlace) => {
  test('a backup is of one moment, though people play while it is written', async () => {
    const place = await newPlace();
    const { client } = await serverAt(place);
    let state = await client.start({
      board: {
        ...FIRST_RELEASE.answers.find(({ route }) => route === 'export').body,
        play: [],
        tricks: null,
        score_ns: null,
      },
    });
    const before = tablesIn(await backupOf(place));
    let during = '';
    await backUp(place, async (text) => {
      during += text;
      if (state.phase !== 'finished') state = await client.settle(await client.move(state));
    });
    expect(tablesIn(during)).toEqual(before);
    expect(state.version).toBeGreaterThan(before.actions.length + 20);
  });

  test('a restore adds to a database in use, and a second one changes nothing', async () => {
    const place = await newPlace();
    const { client } = await serverAt(place);
    const state = await client.start();
    const { games } = await restoreText(place, CLUB);
    expect(tablesIn(await backupOf(place)).games).toHaveLength(games + 1);
    expect((await client.move(state)).version).toBe(state.version + 1);
    client.cookie = FIRST_RELEASE.cookie;
    expect(accepted(await client.get('games')).games).toHaveLength(games - 1);
    await expect(restoreText(place, CLUB)).rejects.toThrow('nothing is ever overwritten');
  });

  test('a clash in the last table undoes the whole restore', async () => {
    const place = await newPlace();
    const db = await opened(place);
    const [id] = JSON.parse(tablesIn(CLUB).systems[0]);
    await db.insertInto('players').values({ id: 'here', created_at: '' }).execute();
    const system = { id, player_id: 'here', name: 'Mine', version: 9, files: '{}', updated_at: '' };
    await db.insertInto('systems').values(system).execute();
    const before = tablesIn(await backupOf(place));
    await expect(restoreText(place, CLUB)).rejects.toThrow('Nothing was restored');
    expect(tablesIn(await backupOf(place))).toEqual(before);
  });

  test('an older database is backed up as it is, and brought up to date when restored', async () => {
    const [old, place] = [await newPlace(), await newPlace()];
    if (old.dataFolder) writableFileIn(old.dataFolder);
    const db = await opened(old, openAsItIs);
    await expect(backupOf(old)).rejects.toThrow('nothing to back up');
    await migrate(db, '001-games');
    await sql`insert into players values ('early', '2026-01-01')`.execute(db);
    await sql`create table another_programs (n integer)`.execute(db);
    await restoreText(place, await backupOf(old));
    expect(await appliedMigrations(db)).toEqual(['001-games']);
    const players = await (await opened(place)).selectFrom('players').selectAll().execute();
    expect(players).toMatchObject([{ id: 'early', name: null, link_issue: 0 }]);
  });
});

const lineCount = CLUB.trim().split('\n').length;

test.each([
  ['nothing', '\n', 'is empty'],
  ['a deal file', '[Event "Club pairs"]\n[Board "1"]', 'not a file that "tenace backup" wrote'],
  ['board records', '{"board":1}\n', 'not a file that "tenace backup" wrote'],
  ['a database', 'SQLite format 3\0', 'a database, not a backup'],
  ['a compressed file', '\x1f\x8b\b', 'gunzip'],
  ['half a backup', CLUB.slice(0, CLUB.length / 2), 'cut short'],
  ['all but the last line', CLUB.replace(/.*\n$/, ''), 'cut short'],
  ['a changed card', CLUB.replace('\\"SA\\"', '\\"SK\\"'), 'does not match its checksum'],
  ['a lost row', CLUB.replace(/^\[.*\n/m, ''), 'does not match its checksum'],
  ['a garbled row', CLUB.replace(/^\[/m, '('), 'damaged at line 3'],
  ['two backups', CLUB + CLUB, `more after the end of the backup, at line ${lineCount + 1}`],
  ['a newer backup', CLUB.replace(/"migration":"[^"]*"/, '"migration":"999-future"'), 'newer release'],
  ['a table that is not ours', rewritten((lines) => lines.with(1, '{"table":"x; --","columns":[]}')), 'at line 2'],
  ['a game without its player', rewritten((lines) => lines.toSpliced(2, 1)), 'do not fit together'],
  ['a table left out', rewritten((lines) => lines.slice(0, -2)), 'do not fit together'],
])('%s is refused, and no database is made', async (_, text, words) => {
  const place = newSqlite();
  await expect(restoreText(place, text)).rejects.toThrow(words);
  expect(readdirSync(place.dataFolder)).toEqual([]);
});
