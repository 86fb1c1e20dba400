import { readdirSync, readFileSync } from 'node:fs';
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
  };
});

export const FIRST_RELEASE = RELEASES.find(({ version }) => version === '0.1.0');
