// Keeps the first release's games as a saved file and as a browser's database, in each format that is not yet kept.
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { openDatabase, PlayerStore, sqliteFileIn, sqlStore } from '@tenace/store-sql';
import { browserDatabaseOf, clientOn } from './browser-database.ts';
import { FIRST_RELEASE, formatFile } from './kept.ts';

function keep(kind, version, content) {
  if (!existsSync(formatFile(kind, version))) writeFileSync(formatFile(kind, version), gzipSync(content));
}

const dataFolder = mkdtempSync(join(tmpdir(), 'tenace-'));
writeFileSync(sqliteFileIn(dataFolder), FIRST_RELEASE.sqlite);
const db = await openDatabase({ dataFolder });
const player = await new PlayerStore(db).holderOf(FIRST_RELEASE.cookie.split('=')[1]);
const file = await clientOn(sqlStore(db), { player }).call('saveGames', {});
await db.destroy();
rmSync(dataFolder, { recursive: true });
keep('saved-games', JSON.parse(String(Buffer.from(file.bytes)).split('\n')[0]).version, file.bytes);

const { version, rows } = await browserDatabaseOf(file);
keep('browser', version, JSON.stringify(rows));
