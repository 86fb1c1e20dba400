import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { chromium, type LaunchOptions } from '@playwright/test';
import { installDebianPackages, onPath } from '../../test/debian.ts';
import { PLAIN_HOST } from './site.ts';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** The browser that CHROMIUM_PATH names, or else one on the PATH, or else Playwright's own. */
function findChromium(): string | undefined {
  const named = process.env.CHROMIUM_PATH;
  if (named && !existsSync(named)) throw new Error(`CHROMIUM_PATH names ${named}, which does not exist.`);
  return named || [...NAMES.flatMap(onPath), chromium.executablePath()].find((path) => existsSync(path));
}

export const launchOptions = (): LaunchOptions => ({
  executablePath: findChromium(),
  args: ['--disable-gpu', '--disable-quic', '--no-proxy-server', `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`],
});

export function installChromiumIfMissing(): void {
  if (findChromium()) return;
  try {
    // The system's package comes first where it can be had, since it brings the libraries that the browser needs.
    installDebianPackages('chromium');
  } catch {
    const playwright = createRequire(import.meta.url).resolve('@playwright/test/cli');
    spawnSync(process.execPath, [playwright, 'install', '--no-shell', 'chromium'], { stdio: 'inherit' });
  }
  if (!findChromium())
    throw new Error('Chromium could not be installed. Install it, or set CHROMIUM_PATH to a Chrome.');
}
