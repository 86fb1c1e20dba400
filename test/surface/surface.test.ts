import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { parse, stringify } from 'yaml';
import { testServer } from '../../apps/server/test/test-server.ts';
import { fieldsOf, surfaceOf } from './surface.ts';

const RECORD = join(import.meta.dirname, 'released.yaml');

/** What `whole` has and `part` lacks. */
const missing = (whole, part) =>
  Object.entries(whole).flatMap(([name, facts]) =>
    name in part ? facts.filter((fact) => !part[name].includes(fact)).map((fact) => `${name}: ${fact}`) : [name],
  );

it('keeps all of the public surface, and records what is added', async () => {
  const server = await testServer();
  onTestFinished(() => server.close());
  const surface = await surfaceOf(await (await fetch(`${server.url}/api/openapi.json`)).json());
  const released = parse(readFileSync(RECORD, 'utf8'));
  expect(missing(released, surface), 'Programs and packs may rely on these').toEqual([]);
  if (process.env.RECORD_SURFACE) writeFileSync(RECORD, stringify(surface));
  else expect(missing(surface, released), 'To keep these for good, run with RECORD_SURFACE=1').toEqual([]);
});

it('counts a lost word, and an option that becomes required, as removals', () => {
  const takes = (words, required) => ({
    route: fieldsOf({ properties: { seat: { enum: words } }, required }, 'input'),
  });
  expect(missing(takes(['N', 'S'], []), takes(['S'], ['seat']))).toEqual(['route: seat?', 'route: seat=N']);
  expect(missing(takes(['S'], ['seat']), takes(['N', 'S'], []))).toEqual([]);
});
