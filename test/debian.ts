import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export const onPath = (name: string): string[] =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, name))
    .filter((path) => existsSync(path));

/** Throws a sentence if they cannot be installed. */
export function installDebianPackages(...packages: string[]): void {
  const names = packages.join(' ');
  if (!existsSync('/usr/bin/apt-get')) throw new Error(`There is no apt-get, to install ${names}`);
  const isRoot = process.getuid?.() === 0;
  // A developer's remembered sudo password is not leave to install things.
  if (!isRoot && !process.env.CI) throw new Error(`Run "sudo apt-get install ${names}" to add what is missing`);
  console.error(`Installing Debian's ${names}, for the tests`);
  for (const step of [['update'], ['install', '-y', '--no-install-recommends', ...packages]]) {
    const command = ['DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq', ...step];
    const { status, stderr, error } = isRoot
      ? spawnSync('env', command, { encoding: 'utf8' })
      : spawnSync('sudo', ['-n', 'env', ...command], { encoding: 'utf8' });
    // An update may fail for a source that we do not need.
    if (status !== 0 && step[0] === 'install')
      throw new Error(`${names} could not be installed: ${error?.message ?? stderr.trim()}`);
  }
}
