import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { type BuildStep, ROOT, writeOutput } from './step.ts';

const SOURCE = 'packages/solver/assembly';
const OUTPUT = 'packages/solver/generated/kernel.ts';

/** 48 MB in pages of 64 kB. It never grows, and the system lends only the pages that a search touches. */
const PAGES = '768';

const FLAGS = ['-O3', '--noAssert', '--runtime', 'stub', '--enable', 'simd', '--use', 'abort='];

/** Decorators on functions are not TypeScript, so the source writes them as comments, which Biome can read. */
function readSource(name: string, folder: string): string | null {
  if (!name.endsWith('.ts')) return null;
  return readFileSync(resolve(folder, name), 'utf8').replaceAll('// @inline', '@inline');
}

export async function compileKernel(moreFlags: readonly string[] = []): Promise<Uint8Array<ArrayBuffer>> {
  const { main } = await import('assemblyscript/asc');
  const memory = ['--initialMemory', PAGES, '--maximumMemory', PAGES];
  let wasm = new Uint8Array();
  const { error, stderr } = await main(
    [`${SOURCE}/index.ts`, '--baseDir', ROOT, '--outFile', 'kernel.wasm', ...FLAGS, ...memory, ...moreFlags],
    {
      readFile: readSource,
      writeFile: (_name, bytes) => {
        wasm = Uint8Array.from(Buffer.from(bytes));
      },
    },
  );
  if (error) throw new Error(`The kernel does not compile.\n${stderr.toString()}`);
  return wasm;
}

/** Compiles the solver's kernel into a module that embeds it, so that Node and browsers load it alike. */
export const kernel: BuildStep = {
  name: 'kernel',
  inputs: [SOURCE],
  outputs: [OUTPUT],
  async run(): Promise<void> {
    const base64 = Buffer.from(await compileKernel()).toString('base64');
    writeOutput(OUTPUT, `export const KERNEL_BASE64: string = '${base64}';\n`);
  },
};
