import { defineConfig } from '@playwright/test';
import { findChromium } from './e2e/support/chromium.ts';

export default defineConfig({
  testDir: 'e2e',
  globalSetup: './e2e/support/chromium.ts',
  workers: 2,
  forbidOnly: true,
  reporter: 'list',
  // Only guards against hangs: no test measures speed.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    viewport: { width: 1024, height: 768 },
    reducedMotion: 'reduce',
    launchOptions: {
      // Each worker reads this file anew, after the set-up has installed a missing browser.
      executablePath: findChromium(),
      args: ['--disable-gpu', '--disable-quic'],
    },
  },
});
