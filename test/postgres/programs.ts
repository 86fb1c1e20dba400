import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';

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

function installDebianPackage(): void {
  if (!existsSync('/usr/bin/apt-get')) throw new Error('PostgreSQL is not installed, and there is no apt-get');
  const isRoot = process.getuid?.() === 0;
  // A developer's remembered sudo password is not leave to install things.
  if (!isRoot && !process.env.CI)
    throw new Error('PostgreSQL is not installed. Run "sudo apt-get install postgresql" to add it');
  console.error("Installing Debian's PostgreSQL, for the tests");
  for (const step of [['update'], ['install', '-y', '--no-install-recommends', 'postgresql']]) {
    const command = ['DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq', ...step];
    const { status, stderr, error } = isRoot
      ? spawnSync('env', command, { encoding: 'utf8' })
      : spawnSync('sudo', ['-n', 'env', ...command], { encoding: 'utf8' });
    // An update may fail for a source that we do not need.
    if (status !== 0 && step[0] === 'install')
      throw new Error(`PostgreSQL could not be installed: ${error?.message ?? stderr.trim()}`);
  }
}

/** The folder that holds `initdb` and `postgres`, which are installed if need be. Throws a sentence if they cannot be. */
export function postgresPrograms(): string {
  if (!installedPrograms()) installDebianPackage();
  const folder = installedPrograms();
  if (!folder) throw new Error("Debian's package was installed, but its programs were not found");
  return folder;
}
