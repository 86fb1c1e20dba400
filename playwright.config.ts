import { defineConfig } from '@playwright/test';
import { launchOptions } from './e2e/support/chromium.ts';

const specs = (...names: string[]): string[] => names.map((name) => `${name}.spec.ts`);

const SITE_ONLY = specs('offline', 'storage', 'keeping', 'sent-results');
/** Besides those about a server, these are about layout and input, in which the hosts do not differ. */
const SERVER_ONLY = specs('classes', 'connection', 'player', 'browsers', 'screen', 'input');

export default defineConfig({
  testDir: 'e2e',
  globalSetup: './e2e/support/install-browsers.ts',
  workers: 2,
  forbidOnly: true,
  // A test that passes only when it is tried again is listed as flaky.
  retries: process.env.CI ? 1 : 0,
  reporter: 'list',
  // Only guards against hangs: no test measures speed.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    viewport: { width: 1024, height: 768 },
    reducedMotion: 'reduce',
    // Each worker reads this file anew, after the set-up has installed a missing browser.
    launchOptions: launchOptions(),
  },
  projects: [
    { name: 'server', testIgnore: SITE_ONLY },
    { name: 'site', testIgnore: SERVER_ONLY, grepInvert: /@one-host/, use: { hostKind: 'site' } },
  ],
});
