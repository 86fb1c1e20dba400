import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const PROGRAM: string = join(import.meta.dirname, '../../dist/tenace.js');

/** The built `tenace serve`, on a free port and with a data folder of its own. */
export class Server {
  url = '';
  private readonly data = mkdtempSync(join(tmpdir(), 'tenace-e2e-'));
  private child: ChildProcess | undefined;

  /** After a kill, it comes back on the same port with the same games. */
  async start(): Promise<void> {
    const port = this.url ? new URL(this.url).port : '0';
    const child = spawn(
      process.execPath,
      [PROGRAM, 'serve', '--port', port, '--data', this.data, '--log-level', 'warn'],
      {
        stdio: ['ignore', 'pipe', 'inherit'],
      },
    );
    this.child = child;
    this.url = await new Promise((resolve, reject) => {
      child.stdout.on('data', (text) => {
        const url = /http:\/\/[\w.]+:\d+/.exec(String(text));
        if (url) resolve(url[0]);
      });
      child.once('exit', (status) => reject(new Error(`The server stopped with status ${status}.`)));
    });
  }

  async kill(): Promise<void> {
    if (this.child?.kill('SIGKILL')) await once(this.child, 'exit');
  }

  async remove(): Promise<void> {
    await this.kill();
    rmSync(this.data, { recursive: true, force: true });
  }
}
