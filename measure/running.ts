import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

export const PROGRAM: string = join(import.meta.dirname, '../dist/tenace.js');

// So that what was started is ended too.
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));

/** A command of the built program that goes on running, and can be killed and started again. */
export class Running {
  /** What it has logged, over all its runs. */
  readonly log: string[] = [];
  /** How often it has ended unasked. */
  crashes: number = 0;
  readonly #args: readonly string[];
  readonly #databaseUrl: string;
  #child: ChildProcess | null = null;

  constructor(args: readonly string[], databaseUrl: string = '') {
    this.#args = args;
    this.#databaseUrl = databaseUrl;
    process.once('exit', () => this.#child?.kill('SIGKILL'));
  }

  /** Gives the first line that it prints, by which it says that it is ready. */
  start(): Promise<string> {
    const child = spawn(process.execPath, [PROGRAM, ...this.#args], {
      env: { ...process.env, TENACE_DATABASE_URL: this.#databaseUrl },
    });
    this.#child = child;
    createInterface(child.stderr).on('line', (line) => this.log.push(line));
    return new Promise((resolve, reject) => {
      let wasReady = false;
      createInterface(child.stdout).once('line', (line) => {
        wasReady = true;
        resolve(line);
      });
      child.once('close', () => {
        if (this.#child === child) {
          this.#child = null;
          if (wasReady) this.crashes++;
        }
        reject(new Error(this.log.at(-1)));
      });
    });
  }

  /** Starts `tenace serve`, and gives its URL. */
  async serve(): Promise<string> {
    return (await this.start()).replace(/.* /, '');
  }

  /** For signals that do not end it. */
  signal(signal: NodeJS.Signals): void {
    this.#child?.kill(signal);
  }

  async stop(signal: NodeJS.Signals = 'SIGKILL'): Promise<void> {
    const child = this.#child;
    this.#child = null;
    if (child?.kill(signal)) await once(child, 'close');
  }
}
