import { type ChildProcess, execFile, execFileSync, spawn } from 'node:child_process';
import { randomBytes, randomInt } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import pg from 'pg';
import { postgresPrograms } from './programs.ts';

const USER = 'tenace';
const START_ATTEMPTS = 20;

/** PostgreSQL and PgBouncer refuse to run as root. */
export function account(): { uid: number; gid: number } | null {
  if (process.getuid?.() !== 0) return null;
  const id = (flag: string): number => Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }));
  return { uid: id('-u'), gid: id('-g') };
}

/** Below the ports that the system hands out, so that nothing takes it while the cluster is down. */
export const randomPort = (): number => randomInt(20_000, 32_000);

const isRunning = (child: ChildProcess): boolean => child.exitCode === null && child.signalCode === null;

function childrenOf(parent: number): number[] {
  // A slim Linux has no ps, and macOS has no /proc.
  const list = `/proc/${parent}/task/${parent}/children`;
  if (existsSync(list)) return readFileSync(list, 'utf8').split(' ').filter(Boolean).map(Number);
  const lines = execFileSync('ps', ['-A', '-o', 'pid=,ppid='], { encoding: 'utf8' }).trim().split('\n');
  return lines
    .map((line) => line.trim().split(/\s+/).map(Number))
    .flatMap(([pid, ppid]) => (pid && ppid === parent ? [pid] : []));
}

function signalIfThere(pid: number, signal: NodeJS.Signals): void {
  try {
    process.kill(pid, signal);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ESRCH') throw error;
  }
}

/** Runs one statement, and gives its rows. */
export async function query(url: string, text: string): Promise<Record<string, unknown>[]> {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(text)).rows;
  } finally {
    await client.end();
  }
}

/** Makes an empty database in the cluster at `url`, and gives its URL. */
export async function createDatabase(url: string): Promise<string> {
  const name = `tenace_${randomBytes(6).toString('hex')}`;
  await query(url, `CREATE DATABASE ${name}`);
  return new URL(name, url).href;
}

export interface ClusterOptions {
  /** Whether commits are synced to the disk. Tests do without, since only a power cut would tell. */
  readonly durable?: boolean;
}

/** A PostgreSQL of our own: on loopback, in a scratch folder, behind a random password. */
export class Cluster {
  readonly #programs: string = postgresPrograms();
  readonly #account: { uid: number; gid: number } | null = account();
  readonly #password: string = randomBytes(12).toString('hex');
  readonly #folder: string;
  readonly #durable: boolean;
  #port: number | null = null;
  #server: ChildProcess | null = null;

  private constructor({ durable = false }: ClusterOptions) {
    this.#folder = mkdtempSync(join(tmpdir(), 'tenace-postgres-'));
    this.#durable = durable;
    process.once('exit', this.#abandon);
  }

  /** Makes a cluster and starts it. */
  static async create(options: ClusterOptions = {}): Promise<Cluster> {
    const cluster = new Cluster(options);
    try {
      await cluster.#initialise();
      await cluster.start();
      return cluster;
    } catch (error) {
      await cluster.remove();
      throw error;
    }
  }

  get url(): string {
    return `postgres://${USER}:${this.#password}@127.0.0.1:${this.#port}/postgres`;
  }

  freshDatabase(): Promise<string> {
    return createDatabase(this.url);
  }

  /** Starts it again, at the same URL. */
  async start(): Promise<void> {
    let log = '';
    // The port may be taken, or the processes of the last run may not all have gone.
    for (let attempt = 0; attempt < START_ATTEMPTS; attempt++) {
      const port = this.#port ?? randomPort();
      const server = this.#launch(port);
      log = '';
      server.stderr?.on('data', (text: Buffer) => {
        log = (log + text).slice(-2000);
      });
      while (isRunning(server) && !this.#isReady(server)) await sleep(20);
      if (isRunning(server)) {
        this.#port = port;
        return;
      }
      await sleep(100);
    }
    throw new Error(`PostgreSQL did not start: ${log}`);
  }

  /** Ends all its processes at once, as a crash would. */
  async kill(): Promise<void> {
    const server = this.#server;
    if (!server || !isRunning(server)) return;
    const ended = once(server, 'exit');
    this.#signalAll('SIGKILL');
    await ended;
  }

  /** Leaves connections open but unanswered until `thaw`, as a cut cable would. */
  freeze(): void {
    this.#signalAll('SIGSTOP');
  }

  thaw(): void {
    this.#signalAll('SIGCONT');
  }

  async remove(): Promise<void> {
    process.off('exit', this.#abandon);
    const server = this.#server;
    if (server && isRunning(server)) {
      this.thaw();
      // Unlike SIGKILL, this lets it give back its shared memory.
      server.kill('SIGQUIT');
      await once(server, 'exit');
    }
    this.#abandon();
  }

  readonly #abandon = (): void => {
    this.#signalAll('SIGKILL');
    rmSync(this.#folder, { recursive: true, force: true, maxRetries: 5 });
  };

  #signalAll(signal: NodeJS.Signals): void {
    const server = this.#server;
    if (!server?.pid || !isRunning(server)) return;
    // While it is stopped it starts no children, and reaps none, so their ids stay theirs.
    server.kill('SIGSTOP');
    for (const pid of childrenOf(server.pid)) signalIfThere(pid, signal);
    server.kill(signal);
  }

  async #initialise(): Promise<void> {
    const passwordFile = join(this.#folder, 'password');
    writeFileSync(passwordFile, this.#password);
    if (this.#account)
      for (const path of [this.#folder, passwordFile]) chownSync(path, this.#account.uid, this.#account.gid);
    const flags = ['--auth=scram-sha-256', '--pwfile=password', '--encoding=UTF8', '--locale=C', '--no-sync'];
    await promisify(execFile)(join(this.#programs, 'initdb'), ['-D', 'data', '-U', USER, ...flags], {
      cwd: this.#folder,
      ...this.#account,
    });
  }

  #launch(port: number): ChildProcess {
    const settings = {
      listen_addresses: '127.0.0.1',
      port,
      unix_socket_directories: '',
      max_connections: 300,
      fsync: this.#durable ? 'on' : 'off',
      // Files in its own folder, which a kill cannot leave behind.
      dynamic_shared_memory_type: 'mmap',
    };
    const flags = Object.entries(settings).flatMap(([name, value]) => ['-c', `${name}=${value}`]);
    this.#server = spawn(join(this.#programs, 'postgres'), ['-D', 'data', ...flags], {
      cwd: this.#folder,
      env: { ...process.env, LC_ALL: 'C' },
      stdio: ['ignore', 'ignore', 'pipe'],
      ...this.#account,
    });
    return this.#server;
  }

  /** Asks its own file rather than the port, where a stranger might answer. */
  #isReady(server: ChildProcess): boolean {
    try {
      const lines = readFileSync(join(this.#folder, 'data', 'postmaster.pid'), 'utf8').split('\n');
      return lines[0] === String(server.pid) && lines[7]?.trim() === 'ready';
    } catch {
      return false;
    }
  }
}
