import { setTimeout as sleep } from 'node:timers/promises';
import rateLimit, { normalizeIP } from '@fastify/rate-limit';
import type { Operation } from '@tenace/api';
import { Refused } from '@tenace/api';
import { KeyedLimiter } from '@tenace/app';
import type { App } from '@tenace/http';
import type { PlayerStore } from '@tenace/store-sql';
import type { Log } from '@tenace/table';
import type { FastifyReply, FastifyRequest, RouteHandlerMethod } from 'fastify';
import { LRUCache } from 'lru-cache';
import { playerOf } from '../identity/cookie.ts';
import { Tally } from './tally.ts';
import { Uploads } from './uploads.ts';

/** Each is for one player on one server. docs/hosting.md states them. */
export interface LimitSettings {
  /** Requests in each window that are answered at full speed. */
  readonly requests: number;
  readonly windowMs: number;
  /** Later ones are spaced this far apart, so a program that waits for its answers is slowed but never refused. */
  readonly paceMs: number;
  /** How many may be waiting for that pace. */
  readonly paced: number;
  readonly streams: number;
  /** Heavy requests to one route that run at once. */
  readonly heavyRunning: number;
  /** Heavy requests that are running or waiting. */
  readonly heavy: number;
  /** Files that are arriving or being opened. */
  readonly uploads: number;
  /** The size of those files, for all players together. */
  readonly uploadBytes: number;
}

const LIMITS: LimitSettings = {
  requests: 5000,
  windowMs: 10_000,
  paceMs: 5,
  paced: 32,
  streams: 100,
  heavyRunning: 4,
  heavy: 100,
  uploads: 4,
  uploadBytes: 150 * 2 ** 20,
};

/** As the table of operations has it. The page's own files are free. */
function costOf({ routeOptions, body }: FastifyRequest): Operation['cost'] {
  const { cost = 'free', heavyWith } = routeOptions.config.operation ?? {};
  return heavyWith?.some((field) => Object(body)[field]) ? 'heavy' : cost;
}

const LOG_AGAIN_MS = 60_000;

/** Keeps any one caller from taking the server from the others. */
export class Limits {
  readonly #players: PlayerStore;
  readonly #log: Log;
  readonly #most: LimitSettings;
  readonly #paced: Tally = new Tally();
  readonly #streams: Tally = new Tally();
  readonly #heavy: Tally = new Tally();
  readonly #turns: KeyedLimiter;
  readonly #uploads: Uploads;
  readonly #logged: LRUCache<string, true> = new LRUCache({ max: 1000, ttl: LOG_AGAIN_MS });

  constructor(players: PlayerStore, log: Log, settings: Partial<LimitSettings> = {}) {
    this.#players = players;
    this.#log = log;
    this.#most = { ...LIMITS, ...settings };
    this.#turns = new KeyedLimiter(this.#most.heavyRunning);
    this.#uploads = new Uploads(this.#most.uploads, this.#most.uploadBytes);
  }

  get openStreams(): number {
    return this.#streams.total;
  }

  get heavyRequests(): number {
    return this.#heavy.total;
  }

  /** Limits the routes that are added from now on. */
  async guard(app: App): Promise<void> {
    await app.register(rateLimit, { global: false });
    const count = app.createRateLimit({
      max: this.#most.requests,
      timeWindow: this.#most.windowMs,
      keyGenerator: (request) => this.#callerOf(request),
    });
    app.addHook('onRequest', async (request, reply) => {
      if (costOf(request) === 'free') return;
      const counted = await count(request);
      if (!counted.isAllowed && counted.isExceeded) await this.#pace(request, counted.key, counted.ttlInSeconds);
      if (request.routeOptions.config.operation?.input === 'file') await this.#admitFile(request, reply);
    });
    app.addHook('onRoute', (route) => {
      const operation = route.config?.operation;
      if (operation?.cost !== 'heavy' && !operation?.heavyWith) return;
      const handler = (route.handler as RouteHandlerMethod).bind(app);
      route.handler = (request: FastifyRequest, reply: FastifyReply): unknown =>
        costOf(request) === 'heavy'
          ? this.#inTurn(request, reply, () => handler(request, reply))
          : handler(request, reply);
    });
  }

  /** Counts a stream, until the function returned is called. */
  async openStream(request: FastifyRequest): Promise<() => void> {
    const caller = await this.#callerOf(request);
    if (this.#streams.of(caller) < this.#most.streams) return this.#streams.add(caller);
    const sentence = `You are already watching ${this.#most.streams} tables. Close one first.`;
    throw this.#refusal(request, caller, new Refused('too-many-streams', sentence, { retryAfter: 5 }));
  }

  /** A class shares an address, so it counts only for those who are not yet players. */
  async #callerOf(request: FastifyRequest): Promise<string> {
    return (await playerOf(this.#players, request)) ?? normalizeIP(request.ip ?? '');
  }

  async #pace(request: FastifyRequest, caller: string, secondsLeft: number): Promise<void> {
    if (this.#paced.of(caller) >= this.#most.paced) {
      const sentence = 'That is too many requests at once. Wait a moment, and try again.';
      throw this.#refusal(request, caller, new Refused('too-fast', sentence, { retryAfter: Math.max(1, secondsLeft) }));
    }
    const release = this.#paced.add(caller);
    await sleep(this.#most.paceMs * this.#paced.of(caller));
    release();
  }

  async #admitFile(request: FastifyRequest, reply: FastifyReply): Promise<void> {
    const caller = await this.#callerOf(request);
    if (this.#uploads.admit(caller, request, reply)) return;
    const sentence = 'Tenace is busy opening other files. Wait a moment, and try again.';
    throw this.#refusal(request, caller, new Refused('too-much-work', sentence, { retryAfter: 5 }));
  }

  /** Work counts until it ends, even if its caller hangs up; but none is begun for a caller who has gone. */
  async #inTurn(request: FastifyRequest, reply: FastifyReply, work: () => unknown): Promise<unknown> {
    const caller = await this.#callerOf(request);
    if (this.#heavy.of(caller) >= this.#most.heavy) {
      const sentence = 'Tenace is still working on your earlier requests. Wait a moment, and try again.';
      throw this.#refusal(request, caller, new Refused('too-much-work', sentence, { retryAfter: 2 }));
    }
    const release = this.#heavy.add(caller);
    return this.#turns
      .run(`${caller} ${request.routeOptions.url}`, () => (reply.raw.destroyed ? undefined : work()))
      .finally(release)
      .finally(this.#uploads.takeOver(request));
  }

  /** A flood of requests must not become a flood of lines. */
  #refusal({ ip }: FastifyRequest, caller: string, refusal: Refused): Refused {
    const key = `${caller} ${refusal.code}`;
    if (!this.#logged.has(key)) {
      this.#logged.set(key, true);
      this.#log.warn({ caller, ip, code: refusal.code }, 'A caller is past a limit');
    }
    return refusal;
  }
}
