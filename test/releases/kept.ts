import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';

const FIXTURES = join(import.meta.dirname, 'fixtures');

/** What `npm run keep-database` kept of each release. These files are never changed or removed. */
export const RELEASES = readdirSync(FIXTURES).map((version) => {
  const read = (name) => gunzipSync(readFileSync(join(FIXTURES, version, `${name}.gz`)));
  return {
    version,
    sqlite: read('tenace.sqlite'),
    backup: String(read('backup.jsonl')),
    ...JSON.parse(String(read('answers.json'))),
    // The first release ran only on a server.
    ...(existsSync(join(FIXTURES, version, 'browser.json.gz')) && {
      savedGames: read('saved-games'),
      browser: JSON.parse(String(read('browser.json'))),
    }),
  };
});

export const FIRST_RELEASE = RELEASES.find(({ version }) => version === '0.1.0');

/** What `npm run keep-formats` kept of a version of the saved file, or of the browser's database. */
export const formatFile = (kind, version) => join(import.meta.dirname, 'formats', `${kind}-${version}.gz`);

/** A mistake's id holds its player's, so it changes when a file takes it to another host. */
export const withoutMistakeIds = (body) =>
  JSON.parse(JSON.stringify(body, (key, value) => (key === 'mistake_id' ? undefined : value)));
