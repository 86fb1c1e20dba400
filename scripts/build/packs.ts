import { readFileSync } from 'node:fs';
import { join, posix, relative, sep } from 'node:path';
import { parse } from 'yaml';
import { type BuildStep, filesIn, ROOT, writeOutput } from './step.ts';

type Files = Record<string, string>;

/** A folder's YAML files, by their paths within it. macOS and editors leave other files there. */
export function filesOf(folder: string): Files {
  const paths = filesIn(folder).filter((file) => /[\\/][^.\\/][^\\/]*\.yaml$/.test(file));
  return Object.fromEntries(
    paths.map((file) => [relative(folder, file).replaceAll(sep, '/'), readFileSync(join(ROOT, file), 'utf8')]),
  );
}

function byFolder(files: Files): Record<string, Files> {
  const packs: Record<string, Files> = {};
  for (const [path, text] of Object.entries(files)) {
    const { dir, base } = posix.parse(path);
    packs[dir] = { ...packs[dir], [base]: text };
  }
  return packs;
}

const asJson = (files: Files): Files =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [path, JSON.stringify(parse(text))]));

const FILES = 'Readonly<Record<string, string>>';
const PACKS = `Readonly<Record<string, ${FILES}>>`;
const SYSTEMS = 'packages/bidding/systems';

/** `output` exports `constant`, which is made from the files in `folder`. */
const MODULES = [
  { folder: SYSTEMS, output: 'packages/bidding/generated/systems.ts', constant: `SYSTEMS: ${FILES}` },
  {
    folder: SYSTEMS,
    output: 'packages/bidding/generated/parsed-systems.ts',
    constant: `PARSED_SYSTEMS: ${FILES}`,
    shape: asJson,
  },
  {
    folder: 'packages/poker/packs',
    output: 'packages/poker/generated/packs.ts',
    constant: `PACKS: ${PACKS}`,
    shape: byFolder,
  },
  {
    folder: 'packages/robots/styles',
    output: 'packages/robots/generated/styles.ts',
    constant: `STYLES: ${PACKS}`,
    shape: byFolder,
  },
];

/** Embeds the built-in packs as source, so that they load in a browser too. */
export const packs: BuildStep = {
  name: 'packs',
  inputs: [...new Set(MODULES.map(({ folder }) => folder))],
  outputs: MODULES.map(({ output }) => output),
  async run(): Promise<void> {
    for (const { folder, output, constant, shape } of MODULES) {
      const files = filesOf(folder);
      writeOutput(output, `export const ${constant} = ${JSON.stringify(shape?.(files) ?? files, null, 2)};\n`);
    }
  },
};
