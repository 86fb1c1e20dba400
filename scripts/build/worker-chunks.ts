import { dirname, join } from 'node:path';
import type { Plugin } from 'vite';

const WORKER_URL = /(?<=new Worker\(\s*)new URL\('([^']+)', import\.meta\.url\)/g;

/**
 * Vite bundles each worker alone. This makes them chunks of the page's own build instead, so that what they share, the
 * built-in systems above all, is fetched once, and their libraries are in the list of licences.
 */
export const workerChunks: Plugin = {
  name: 'worker-chunks',
  enforce: 'pre',
  transform: {
    filter: { code: 'new Worker(' },
    handler(code, file) {
      return code.replace(WORKER_URL, (_, path: string) => {
        const chunk = this.emitFile({ type: 'chunk', id: join(dirname(file), path) });
        return `import.meta.ROLLUP_FILE_URL_${chunk}`;
      });
    },
  },
};
