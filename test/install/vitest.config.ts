import { defineConfig } from 'vitest/config';

// Real installs take minutes, so `npm test` leaves them out.
export default defineConfig({
  test: { include: ['test/install/*.check.ts'], testTimeout: 900_000, hookTimeout: 900_000 },
});
