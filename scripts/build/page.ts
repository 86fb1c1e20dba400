import { join } from 'node:path';
import { type BuildStep, ROOT } from './step.ts';

const BUNDLED: readonly string[] = [
  ...['api', 'domain', 'formats', 'robots', 'rules', 'bidding', 'poker', 'solver', 'authoring', 'match'].map(
    (name) => `${name}/src`,
  ),
  ...['bidding', 'poker', 'solver'].map((name) => `${name}/generated`),
];

/** apps/web/public/check-browser.js turns older ones away. */
const OLDEST_BROWSERS = ['safari16.4', 'ios16.4', 'chrome111', 'edge111', 'firefox121'];

export const page: BuildStep = {
  name: 'page',
  inputs: ['apps/web/index.html', 'apps/web/public', 'apps/web/src', ...BUNDLED.map((name) => `packages/${name}`)],
  outputs: ['dist/web/index.html'],
  async run(): Promise<void> {
    const [{ build }, { default: react }] = await Promise.all([import('vite'), import('@vitejs/plugin-react')]);
    await build({
      root: join(ROOT, 'apps/web'),
      configFile: false,
      logLevel: 'warn',
      plugins: [react()],
      worker: { format: 'es' },
      // The content security policy allows no data: addresses, so nothing is inlined.
      build: {
        target: OLDEST_BROWSERS,
        outDir: join(ROOT, 'dist/web'),
        emptyOutDir: true,
        assetsInlineLimit: 0,
        license: { fileName: 'licenses.md' },
      },
    });
  },
};
