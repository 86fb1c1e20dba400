import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { FileServer, type Send } from './file-server.ts';
import { PROGRAM } from './server.ts';

/** Chromium is told that this name is the loopback. Over plain HTTP it is not a secure origin, as 127.0.0.1 is. */
export const PLAIN_HOST = 'club.test';

/** What `tenace site` writes, two folders deep on a file server. */
export class Site {
  readonly #root: string = mkdtempSync(join(tmpdir(), 'tenace-site-'));
  readonly folder: string = join(this.#root, 'club', 'bridge');
  readonly files: FileServer;

  constructor(send?: Send) {
    this.files = new FileServer(this.#root, send);
    execFileSync(process.execPath, [PROGRAM, 'site', this.folder], { stdio: 'pipe' });
  }

  url = (hostname: string = '127.0.0.1'): string => `http://${hostname}:${this.files.port}/club/bridge/`;

  remove(): void {
    this.files.stop();
    rmSync(this.#root, { recursive: true, force: true });
  }
}
