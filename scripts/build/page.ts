import { join } from 'node:path';
import type { InlineConfig } from 'vite';
import type { VitePWAOptions } from 'vite-plugin-pwa';
import { type BuildStep, ROOT, sourcesOf } from './step.ts';
import { workerChunks } from './worker-chunks.ts';

/** apps/web/public/check-browser.js turns older ones away. */
const OLDEST_BROWSERS = ['safari16.4', 'ios16.4', 'chrome111', 'edge111', 'firefox121'];

/** One request in place of twenty. Finding a file's encoding is large, and seldom wanted, so it stays out. */
const DOMAIN_CHUNK = { name: 'domain', test: /packages[\\/]domain[\\/]src[\\/](?!decode-text|index)/ };

const INPUTS = [
  ...['index.html', 'package.json', 'public', 'src'].map((name) => `apps/web/${name}`),
  ...sourcesOf('packages'),
];

async function buildPage(folder: string, { plugins = [], ...config }: InlineConfig = {}): Promise<void> {
  // With any other value, as a test runner sets, Vite would ship React's far slower build for development.
  process.env.NODE_ENV = 'production';
  const [{ build }, { default: react }] = await Promise.all([import('vite'), import('@vitejs/plugin-react')]);
  await build({
    root: join(ROOT, 'apps/web'),
    configFile: false,
    logLevel: 'warn',
    plugins: [workerChunks, react(), ...plugins],
    build: {
      target: OLDEST_BROWSERS,
      outDir: join(ROOT, folder),
      emptyOutDir: true,
      // The content security policy allows no data: addresses, so nothing is inlined.
      assetsInlineLimit: 0,
      rolldownOptions: { output: { codeSplitting: { groups: [DOMAIN_CHUNK] } } },
      // Preloading needs a document, which a worker's imports lack.
      modulePreload: { resolveDependencies: (_file, files, { hostType }) => (hostType === 'html' ? files : []) },
      // The largest chunks are workers', which hold the built-in systems. measure/site.ts has the figures that matter.
      chunkSizeWarningLimit: 1000,
      license: { fileName: 'licenses.md' },
    },
    ...config,
  });
}

/** The page that `tenace serve` sends. */
export const page: BuildStep = {
  name: 'page',
  inputs: INPUTS,
  outputs: ['dist/web/index.html'],
  run: () => buildPage('dist/web'),
};

const INSTALLABLE: Partial<VitePWAOptions> = {
  // The page registers the service worker itself, and says when a new release may take over.
  injectRegister: false,
  registerType: 'prompt',
  includeManifestIcons: false,
  manifest: {
    name: 'Tenace',
    short_name: 'Tenace',
    description: 'Contract bridge against three robots that explain every call',
    start_url: './',
    scope: './',
    display: 'standalone',
    theme_color: '#0d2a21',
    background_color: '#0c261d',
    icons: [
      ...[192, 512].map((size) => ({ src: `icon-${size}.png`, sizes: `${size}x${size}`, type: 'image/png' })),
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
    ],
  },
  workbox: {
    // With no network, a name in another alphabet is shown in the device's own font.
    globPatterns: ['**/*.{html,js,css,svg,png}', '**/*-latin-wght-*.woff2'],
    maximumFileSizeToCacheInBytes: 8 * 2 ** 20,
    // A link from a newsletter or a social network comes with a query.
    ignoreURLParametersMatching: [/./],
    // Other pages may share the site's folder.
    navigateFallback: null,
    clientsClaim: true,
    inlineWorkboxRuntime: true,
  },
};

/** The same page with the application inside it, which `tenace site` copies. */
export const site: BuildStep = {
  name: 'site',
  inputs: INPUTS,
  outputs: ['dist/site/index.html', 'dist/site/sw.js'],
  async run(): Promise<void> {
    const [{ defaultClientConditions }, { VitePWA }] = await Promise.all([import('vite'), import('vite-plugin-pwa')]);
    await buildPage('dist/site', {
      base: './',
      resolve: { conditions: ['site', ...defaultClientConditions] },
      plugins: [VitePWA(INSTALLABLE)],
    });
  },
};
