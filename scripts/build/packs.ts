import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { type BuildStep, filesIn, ROOT, writeOutput } from './step.ts';

/** Each folder in `folder` is one pack. `output` exports them all as `constant`: pack name to file name to text. */
const SHELVES = [
  { folder: 'packages/bidding/systems', output: 'packages/bidding/generated/systems.ts', constant: 'SYSTEMS' },
  { folder: 'packages/poker/packs', output: 'packages/poker/generated/packs.ts', constant: 'PACKS' },
  { folder: 'packages/robots/styles', output: 'packages/robots/generated/styles.ts', constant: 'STYLES' },
];

const filesOf = (folder: string): Record<string, string> =>
  Object.fromEntries(filesIn(folder).map((file) => [basename(file), readFileSync(join(ROOT, file), 'utf8')]));

/** Embeds the built-in packs as source, so that they load in a browser too. */
export const packs: BuildStep = {
  name: 'packs',
  inputs: SHELVES.map((shelf) => shelf.folder),
  outputs: SHELVES.map((shelf) => shelf.output),
  async run(): Promise<void> {
    for (const { folder, output, constant } of SHELVES) {
      const names = readdirSync(join(ROOT, folder)).sort();
      const shelf = Object.fromEntries(names.map((name) => [name, filesOf(`${folder}/${name}`)]));
      const type = 'Readonly<Record<string, Readonly<Record<string, string>>>>';
      writeOutput(output, `export const ${constant}: ${type} = ${JSON.stringify(shelf, null, 2)};\n`);
    }
  },
};
