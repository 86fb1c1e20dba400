import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { onTestFinished, type TestContext } from 'vitest';
import { installDebianPackages, onPath } from '../debian.ts';
import { account, randomPort } from './cluster.ts';

/** Debian keeps it off an ordinary user's PATH. */
const installed = (): string | undefined => [...onPath('pgbouncer'), '/usr/sbin/pgbouncer'].find(existsSync);

function program({ skip }: TestContext): string {
  try {
    if (!installed()) installDebianPackages('pgbouncer');
  } catch (error) {
    if (process.env.CI) throw error;
    skip((error as Error).message);
  }
  return installed() as string;
}

/** The URL of the same database, through a PgBouncer of our own in session mode, on loopback. It ends with the test. */
export async function throughPgBouncer(databaseUrl: string, context: TestContext): Promise<string> {
  const [path, url, owner] = [program(context), new URL(databaseUrl), account()];
  const folder = mkdtempSync(join(tmpdir(), 'tenace-pgbouncer-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  if (owner) chownSync(folder, owner.uid, owner.gid);
  writeFileSync(join(folder, 'users'), `"${url.username}" "${url.password}"\n`);
  let log = '';
  // The port may be taken.
  for (let attempt = 0; attempt < 20; attempt++) {
    const port = String(randomPort());
    const settings = `[databases]
* = host=${url.hostname} port=${url.port}
[pgbouncer]
pool_mode = session
default_pool_size = 50
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = scram-sha-256
auth_file = users
`;
    writeFileSync(join(folder, 'pgbouncer.ini'), settings);
    const child = spawn(path, ['pgbouncer.ini'], { cwd: folder, stdio: ['ignore', 'ignore', 'pipe'], ...owner });
    const ended = once(child, 'close');
    onTestFinished(async () => {
      child.kill('SIGKILL');
      await ended;
    });
    const isUp = await new Promise((resolve) => {
      const lines = createInterface(child.stderr).on('close', () => resolve(false));
      lines.on('line', (line) => {
        log = line;
        if (line.includes('process up')) resolve(true);
      });
    });
    if (isUp) return Object.assign(url, { port }).href;
  }
  throw new Error(`PgBouncer did not start: ${log}`);
}
