import type { FastifyReply, FastifyRequest } from 'fastify';
import { Tally } from './tally.ts';

/** A file is held in memory from its first byte until it has been dealt with, so it is counted before it is read. */
export class Uploads {
  readonly #mostEach: number;
  readonly #files: Tally = new Tally();
  readonly #releases: WeakMap<FastifyRequest, () => void> = new WeakMap();
  #room: number;

  constructor(mostEach: number, mostBytes: number) {
    this.#mostEach = mostEach;
    this.#room = mostBytes;
  }

  /** False when there is no room for it. It is counted until its connection closes, unless `takeOver` is called. */
  admit(caller: string, request: FastifyRequest, { raw }: FastifyReply): boolean {
    const { bodyLimit } = request.routeOptions;
    const declared = Number(request.headers['content-length'] ?? bodyLimit);
    // One that is too large is refused unread, and a caller who has hung up will give no other sign.
    if (declared > bodyLimit || raw.destroyed) return true;
    if (this.#files.of(caller) >= this.#mostEach || declared > this.#room) return false;
    const uncount = this.#files.add(caller);
    this.#room -= declared;
    this.#releases.set(request, () => {
      uncount();
      this.#room += declared;
    });
    raw.once('close', () => this.takeOver(request)());
    return true;
  }

  /** For work that outlasts its connection: the file is counted until the function returned is called. */
  takeOver(request: FastifyRequest): () => void {
    const release = this.#releases.get(request);
    this.#releases.delete(request);
    return release ?? ((): void => {});
  }
}
