import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{apps,packages}/*/test/**/*.test.{ts,tsx}', 'test/**/*.test.ts'],
    globalSetup: ['test/postgres/global-setup.ts'],
    setupFiles: ['test/seed.ts'],
    // By default a core is left idle, which on two cores doubles the time.
    maxWorkers: '100%',
    // Loading the packages afresh for each file takes a third of the time. So nothing stubbed may outlive its test.
    isolate: false,
    restoreMocks: true,
    unstubEnvs: true,
    // Only a guard against hangs: no test measures speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
