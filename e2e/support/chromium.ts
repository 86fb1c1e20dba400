import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

const onPath = (name: string): string[] =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, name))
    .filter((path) => existsSync(path));

/** The browser that CHROMIUM_PATH names, or else one on the PATH, or else Playwright's own. */
export function findChromium(): string | undefined {
  const named = process.env.CHROMIUM_PATH;
  if (named && !existsSync(named)) throw new Error(`CHROMIUM_PATH names ${named}, which does not exist.`);
  return named || [...NAMES.flatMap(onPath), chromium.executablePath()].find((path) => existsSync(path));
}

const run = (command: string, ...args: string[]): boolean =>
  spawnSync(command, args, { stdio: 'inherit' }).status === 0;

export default function installChromiumIfMissing(): void {
  if (findChromium()) return;
  console.error('Installing Chromium for the browser tests…');
  // The system's package comes first where it can be had, since it brings the libraries that the browser needs.
  if (process.getuid?.() === 0 && onPath('apt-get').length > 0) {
    run('apt-get', 'update');
    if (run('apt-get', 'install', '--yes', '--no-install-recommends', 'chromium') && findChromium()) return;
  }
  run(
    process.execPath,
    createRequire(import.meta.url).resolve('@playwright/test/cli'),
    'install',
    '--no-shell',
    'chromium',
  );
  if (!findChromium())
    throw new Error('Chromium could not be installed. Install it, or set CHROMIUM_PATH to a Chrome.');
}
