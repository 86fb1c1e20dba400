// Runs before start, test and pack: installs what is missing, then builds what has changed.
// It uses only Node's own modules, because nothing else is there on a fresh clone.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const root = join(import.meta.dirname, '..');
const stamp = join(root, 'node_modules', '.tenace-lock');
const builder = join(root, 'node_modules', 'tsx', 'dist', 'cli.mjs');

/**
 * Output goes to standard error, so that `npm pack` prints only the tarball's name.
 * @param {string[]} args
 */
function runNode(args) {
  // A global Git install would otherwise pass its settings on to our own `npm ci`.
  const env = { ...process.env, TENACE_SETUP: '1', npm_config_global: 'false', npm_config_location: 'project' };
  const { status } = spawnSync(process.execPath, args, { cwd: root, env, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

function setUp() {
  const lock = createHash('sha256')
    .update(readFileSync(join(root, 'package-lock.json')))
    .digest('hex');
  const npmHasJustInstalled = ['install', 'ci'].includes(process.env.npm_command ?? '');
  const current = npmHasJustInstalled || (existsSync(stamp) && readFileSync(stamp, 'utf8') === lock);
  if (!current || !existsSync(builder)) {
    const npm = process.env.npm_execpath;
    if (!npm) throw new Error('Run this through npm, as in "npm start".');
    console.error('Installing dependencies…');
    runNode([npm, 'ci', '--include=dev', '--install-links=false', '--dry-run=false', '--no-audit', '--no-fund']);
  }
  writeFileSync(stamp, lock);
  runNode([builder, 'scripts/build.ts']);
}

// Our own `npm ci` runs `prepare`, and so this script, again.
if (!process.env.TENACE_SETUP) setUp();
