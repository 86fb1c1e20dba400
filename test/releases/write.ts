// Keeps what this release stores, with the answers that it gave, in fixtures/VERSION.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import Libsql from 'libsql';
import { accepted, clientOf } from '../../apps/server/test/client.ts';
import { PROGRAM, Running } from '../../measure/running.ts';
import manifest from '../../package.json' with { type: 'json' };
import { browserDatabaseOf } from './browser-database.ts';
import { playAlone, playInCompany, THREE_NOTRUMP } from './play-everything.ts';

const folder = join(import.meta.dirname, 'fixtures', manifest.version);
if (existsSync(folder)) throw new Error(`${folder} exists, and a released database is never written again.`);

/** A later release may word things better, has other problems to choose from, and is asked on another day. */
const MAY_CHANGE = ['display_message', 'reason', 'theme', 'themes', 'today'];

const data = mkdtempSync(join(tmpdir(), 'tenace-'));
const server = new Running(['serve', '--port', '0', '--data', data]);
const client = clientOf(await server.serve());

try {
  const answers = await playAlone(client);
  const { link } = accepted(await client.post('player', { name: 'Zoë' }));
  const company = await playInCompany(clientOf(client.url));
  const savedGames = await client.saveGames();

  // It dies with a robot on turn and another table playing, for the next release to take up.
  const other = clientOf(client.url);
  const { game_id } = accepted(await other.post('games', { mode: 'imps', strategy: 'expert', board: THREE_NOTRUMP }));
  await other.get('games');
  await server.stop('SIGKILL');

  const file = join(data, 'tenace.sqlite');
  const db = new Libsql(file);
  db.exec('PRAGMA wal_checkpoint(TRUNCATE)');
  db.close();
  const kept = {
    cookie: client.cookie,
    token: new URL(link).hash.slice(1),
    waiting: { cookie: other.cookie, game_id },
    answers,
    company,
  };
  const files = {
    'tenace.sqlite.gz': readFileSync(file),
    'backup.jsonl.gz': execFileSync(process.execPath, [PROGRAM, 'backup', '-', '--data', data], { maxBuffer: 1 << 26 }),
    'answers.json.gz': JSON.stringify(kept, (key, value) => (MAY_CHANGE.includes(key) ? undefined : value)),
    'saved-games.gz': savedGames,
    'browser.json.gz': JSON.stringify(await browserDatabaseOf({ bytes: savedGames })),
  };
  mkdirSync(folder, { recursive: true });
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), gzipSync(content));
} finally {
  await server.stop();
  rmSync(data, { recursive: true });
}
