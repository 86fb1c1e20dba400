import { chmodSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { type BuildStep, filesIn, ROOT, sourcesOf } from './step.ts';

const ENTRIES: Readonly<Record<string, string>> = {
  tenace: 'apps/cli/src/main.ts',
  worker: 'packages/node/src/worker.ts',
  domain: 'packages/domain/src/public.ts',
  rules: 'packages/rules/src/public.ts',
  solver: 'packages/solver/src/public.ts',
};

/** Inlines the private workspaces; the package's own dependencies stay outside. */
export const bundle: BuildStep = {
  name: 'program',
  inputs: ['package.json', ...sourcesOf('packages'), ...sourcesOf('apps').filter((path) => !path.includes('/web/'))],
  outputs: Object.keys(ENTRIES).map((name) => `dist/${name}.js`),
  async run(): Promise<void> {
    const manifest: { dependencies: Record<string, string> } = JSON.parse(
      readFileSync(join(ROOT, 'package.json'), 'utf8'),
    );
    for (const old of filesIn('dist').filter((path) => /^dist\/[^/]+\.js$/.test(path))) rmSync(join(ROOT, old));
    await build({
      absWorkingDir: ROOT,
      entryPoints: ENTRIES,
      outdir: 'dist',
      bundle: true,
      splitting: true,
      format: 'esm',
      platform: 'node',
      target: 'node20',
      external: Object.keys(manifest.dependencies),
    });
    chmodSync(join(ROOT, 'dist/tenace.js'), 0o755);
  },
};
