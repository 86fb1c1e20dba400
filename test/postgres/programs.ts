import { existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { installDebianPackages } from '../debian.ts';

/** Debian keeps each version's programs here, off the PATH. */
const DEBIAN_FOLDER = '/usr/lib/postgresql';

function installedPrograms(): string | undefined {
  const versions = existsSync(DEBIAN_FOLDER) ? readdirSync(DEBIAN_FOLDER).sort((a, b) => Number(b) - Number(a)) : [];
  const folders = [
    ...(process.env.PATH ?? '').split(delimiter),
    ...versions.map((version) => join(DEBIAN_FOLDER, version, 'bin')),
  ];
  return folders.find((folder) => ['initdb', 'postgres'].every((name) => existsSync(join(folder, name))));
}

/** The folder that holds `initdb` and `postgres`, which are installed if need be. Throws a sentence if they cannot be. */
export function postgresPrograms(): string {
  if (!installedPrograms()) installDebianPackages('postgresql');
  const folder = installedPrograms();
  if (!folder) throw new Error("Debian's package was installed, but its programs were not found");
  return folder;
}
