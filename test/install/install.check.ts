import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { chromium } from '@playwright/test';
import { expect, it, onTestFinished } from 'vitest';
import { scratchFolder, startTenace } from '../../apps/cli/test/processes.ts';
import { clientOf } from '../../apps/server/test/client.ts';
import { installChromiumIfMissing, launchOptions } from '../../e2e/support/chromium.ts';
import { FileServer } from '../../e2e/support/file-server.ts';
import { playToTheResult } from '../../e2e/support/in-page.ts';
import manifest from '../../package.json' with { type: 'json' };

const ROOT = join(import.meta.dirname, '../..');
const LIBRARIES = Object.keys(manifest.exports)
  .filter((path) => !path.endsWith('.json'))
  .map((path) => `tenace/${path.slice(2)}`);

const run = async (cwd, command, ...args) => (await promisify(execFile)(command, args, { cwd })).stdout.trim();

async function expectASiteThatPlays(program) {
  const folder = scratchFolder();
  await run(folder, program, 'site', 'club/bridge');
  const files = new FileServer(folder);
  await files.start();
  onTestFinished(() => files.stop());
  installChromiumIfMissing();
  const browser = await chromium.launch(launchOptions());
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.addInitScript(() => localStorage.setItem('tenace.settings', '{"tempo":0,"trickPause":0}'));
  await page.goto(`http://127.0.0.1:${files.port}/club/bridge/`);
  await page.getByRole('button', { name: 'Options' }).click();
  await page.getByRole('radio', { name: 'Beginner' }).check();
  await page.getByRole('button', { name: 'Deal the cards' }).click();
  await page.evaluate(playToTheResult);
  expect(await page.locator('.result-analysis table').textContent()).toContain('NT');
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}

async function expectToPlayABoard(program) {
  const server = await startTenace(['serve', '--port', '0', '--data', scratchFolder(), '--log-level', 'warn'], program);
  const client = clientOf(server.url);
  expect((await client.playOut(await client.start({ seed: 1 }))).played).toHaveLength(52);
  expect(await (await fetch(server.url)).text()).toContain('<title>Tenace');
  expect(server.output.stderr).toBe('');
  await expectASiteThatPlays(program);
}

it('installs from a tarball, with its libraries and their types', async () => {
  const folder = scratchFolder();
  const tarball = await run(ROOT, 'npm', 'pack', '--silent', '--pack-destination', folder);
  writeFileSync(join(folder, 'package.json'), '{"type":"module"}');
  await run(folder, 'npm', 'install', `./${tarball}`);
  await expectToPlayABoard(join(folder, 'node_modules/.bin/tenace'));

  const imports = LIBRARIES.map((name, index) => `export * as library${index} from '${name}';`).join('\n');
  writeFileSync(join(folder, 'user.ts'), imports);
  await run(folder, 'node', '--input-type=module', '--eval', imports);
  await run(folder, join(ROOT, 'node_modules/.bin/tsc'), '--strict', '--noEmit', '--module', 'nodenext', 'user.ts');
});

it('installs globally from a Git URL', async () => {
  const folder = scratchFolder();
  await run(folder, 'npm', 'install', '--global', '--prefix', folder, '--install-links', `git+${pathToFileURL(ROOT)}`);
  await expectToPlayABoard(join(folder, 'bin/tenace'));
});
