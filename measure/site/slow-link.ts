import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import type { Send } from '../../e2e/support/file-server.ts';

const BYTES_A_MS = 10e6 / 8 / 1000;
const ROUND_TRIP_MS = 40;
const PIECE_BYTES = 16_000;

/** One 10 Mbit/s line for all requests. It is in the server, since DevTools' own would spare the workers' requests. */
export class SlowLink {
  /** The bodies sent so far, gzipped. */
  bytes: number = 0;
  #freeAt: number = 0;
  /** A real host compresses on its own machine, and not on the cores that are being timed. */
  readonly #zipped = new Map<string, Buffer>();

  readonly send: Send = async (response, content) => {
    const roundTrip = sleep(ROUND_TRIP_MS);
    const name = response.req.url ?? '';
    const body = this.#zipped.get(name) ?? gzipSync(content);
    this.#zipped.set(name, body);
    // As GitHub Pages sends them.
    response.writeHead(200, { 'content-encoding': 'gzip', 'cache-control': 'max-age=600' });
    await roundTrip;
    for (let at = 0; at < body.length; at += PIECE_BYTES) {
      const piece = body.subarray(at, at + PIECE_BYTES);
      this.#freeAt = Math.max(this.#freeAt, performance.now()) + piece.length / BYTES_A_MS;
      await sleep(this.#freeAt - performance.now());
      response.write(piece);
      this.bytes += piece.length;
    }
    response.end();
  };
}
