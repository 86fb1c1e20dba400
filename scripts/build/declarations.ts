import { readFileSync, rmSync } from 'node:fs';
import { join, posix, relative, sep } from 'node:path';
import { type BuildStep, ROOT, writeOutput } from './step.ts';

/** The packages that have a `src/public.ts`, which is published as `tenace/<name>`. */
const PUBLIC: readonly string[] = ['domain', 'rules', 'solver'];

export const declarations: BuildStep = {
  name: 'types',
  inputs: PUBLIC.map((name) => `packages/${name}/src`),
  outputs: PUBLIC.map((name) => `dist/types/${name}/src/public.d.ts`),
  async run(): Promise<void> {
    const { default: ts } = await import('typescript');
    const { compilerOptions } = JSON.parse(readFileSync(join(ROOT, 'tsconfig.json'), 'utf8'));
    const program = ts.createProgram(
      PUBLIC.flatMap((name) => ['public', 'index'].map((entry) => join(ROOT, `packages/${name}/src/${entry}.ts`))),
      {
        ...ts.convertCompilerOptionsFromJson(compilerOptions, ROOT).options,
        types: [],
        incremental: false,
        noEmit: false,
        noCheck: true,
        declaration: true,
        emitDeclarationOnly: true,
        rootDir: join(ROOT, 'packages'),
        outDir: join(ROOT, 'dist/types'),
      },
    );
    rmSync(join(ROOT, 'dist/types'), { recursive: true, force: true });
    program.emit(undefined, (file, text) => {
      const path = relative(ROOT, file).replaceAll(sep, '/');
      // The private workspaces are not installed beside the package, so their names become paths.
      const toTypes = posix.relative(posix.dirname(path), 'dist/types');
      const linked = text.replace(/(['"])@tenace\/(\w+)\1/g, `'${toTypes}/$2/src/index.ts'`);
      writeOutput(path, linked.replace(/\.ts(['"])/g, '.js$1'));
    });
  },
};
