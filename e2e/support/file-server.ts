import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';

const TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
};

/** Sends a file's content, as slowly as it likes. */
export type Send = (response: ServerResponse, content: Buffer) => unknown;

/** The plainest of web hosts, on loopback: files and nothing else, with no fallback page and no special headers. */
export class FileServer {
  port: number = 0;
  readonly #server: ReturnType<typeof createServer>;

  constructor(folder: string, send: Send = (response, content) => response.end(content)) {
    this.#server = createServer((request, response) => {
      const path = new URL(request.url ?? '', 'http://localhost').pathname.replace(/\/$/, '/index.html');
      readFile(join(folder, path)).then(
        (content) =>
          send(response.setHeader('content-type', TYPES[extname(path)] ?? 'application/octet-stream'), content),
        () => response.writeHead(404).end(),
      );
    });
  }

  /** After a stop, it comes back on the same port. */
  async start(): Promise<void> {
    await once(this.#server.listen(this.port, '127.0.0.1'), 'listening');
    this.port = (this.#server.address() as AddressInfo).port;
  }

  stop(): void {
    this.#server.close();
    this.#server.closeAllConnections();
  }
}
