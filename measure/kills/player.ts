import { setTimeout as sleep } from 'node:timers/promises';
import type { PlayState } from '@tenace/api';
import { type Random, randomItem } from '@tenace/domain';
import type { Machine, Room } from './room.ts';

const PAUSE_MS = 200;
const GIVE_UP_MS = 30_000;

/** A call, a card, or the asking for the next board. */
export interface Attempt {
  readonly move: string;
  acknowledged: boolean;
}

export const NEXT_BOARD = 'next board';

function choose(state: PlayState, random: Random): { move: string; route: string; body: object } | null {
  if (state.game_over) return null;
  if (state.phase === 'finished') return { move: NEXT_BOARD, route: 'next-board', body: {} };
  if (!state.is_user_turn) return null;
  if (state.phase === 'bidding') return { move: 'Pass', route: 'make-call', body: { call: 'Pass' } };
  const card = randomItem(state.legal_cards, random);
  return { move: card, route: 'play-card', body: { position: state.next_to_play, card } };
}

/**
 * Sends each request to any server, and sends it again until it is answered. Learns of the robots' moves from events
 * alone, so a lost event stalls the game just as a sleeping robot does.
 */
export class Player {
  /** By the version that each would make. */
  readonly attempts: Map<number, Attempt> = new Map();
  readonly faults: string[] = [];
  /** Moves that were acknowledged. */
  answered: number = 0;
  /** Requests that got no answer, or a 503. */
  resent: number = 0;
  /** Moves that got no answer, but had been saved. */
  savedUnanswered: number = 0;
  state: PlayState | undefined;
  lastAnswer: { readonly server: Machine; readonly version: number } | undefined;
  readonly #room: Room;
  readonly #random: Random;
  readonly #stopped: AbortController = new AbortController();
  #cookie: string = '';
  #progressAt: number = 0;
  #longestWaitMs: number = 0;

  constructor(room: Room, random: Random) {
    this.#room = room;
    this.#random = random;
  }

  /** How long the game has now stood still, on the room's clock. A duplicate game may be played to its end. */
  get waitMs(): number {
    return this.state?.game_over ? 0 : this.#room.serviceMs - this.#progressAt;
  }

  /** The longest wait since this was last asked. */
  takeLongestWait(): number {
    const longest = Math.max(this.#longestWaitMs, this.waitMs);
    this.#longestWaitMs = 0;
    return longest;
  }

  async sitDown(settings: object): Promise<void> {
    this.#progressAt = this.#room.serviceMs;
    if ((await this.#post('games', settings)) !== 200) throw new Error(`No game was started: ${this.faults}`);
  }

  async play(): Promise<void> {
    const listening = this.#listen();
    while (!this.#stopped.signal.aborted) {
      await sleep(2 * PAUSE_MS * this.#random());
      const state = this.state as PlayState;
      const choice = this.attempts.has(state.version + 1) ? null : choose(state, this.#random);
      if (!choice) continue;
      const attempt = { move: choice.move, acknowledged: false };
      this.attempts.set(state.version + 1, attempt);
      const before = this.resent;
      const status = await this.#post(choice.route, { game_id: state.game_id, version: state.version, ...choice.body });
      attempt.acknowledged = status === 200;
      this.answered += Number(attempt.acknowledged);
      if (status === 409 && this.resent > before) this.savedUnanswered++;
      else if (status === 409) this.faults.push('a move was stale the first time that it was sent');
    }
    await listening;
  }

  stop(): void {
    this.#stopped.abort();
  }

  #hear(state: PlayState): void {
    if (this.state && this.state.version >= state.version) return;
    this.#longestWaitMs = this.takeLongestWait();
    [this.state, this.#progressAt] = [state, this.#room.serviceMs];
  }

  async #anyServer(): Promise<Machine> {
    while (this.#room.up('server').length === 0) await sleep(PAUSE_MS);
    return randomItem(this.#room.up('server'), this.#random);
  }

  async #fetch({ url, inUse }: Machine, route: string, body?: object): Promise<Response> {
    const ended = new AbortController();
    const end = (): void => ended.abort();
    // A frozen server never closes a connection, so its load balancer does.
    for (const signal of [inUse.signal, this.#stopped.signal]) signal.addEventListener('abort', end);
    if (body) setTimeout(end, GIVE_UP_MS).unref();
    const reply = await fetch(`${url}/api/${route}`, {
      headers: { cookie: this.#cookie, 'content-type': 'application/json' },
      signal: ended.signal,
      ...(body && { method: 'POST', body: JSON.stringify(body) }),
    });
    if (![200, 409, 503].includes(reply.status)) this.faults.push(`${route.split('?')[0]} answered ${reply.status}`);
    return reply;
  }

  async #post(route: string, body: object): Promise<number | null> {
    for (; !this.#stopped.signal.aborted; this.resent++) {
      try {
        const server = await this.#anyServer();
        const reply = await this.#fetch(server, route, body);
        const state = await reply.json();
        this.#cookie = reply.headers.get('set-cookie')?.split(';')[0] ?? this.#cookie;
        if (reply.ok) {
          this.#hear(state);
          this.lastAnswer = { server, version: state.version };
        }
        if (reply.status < 500) return reply.status;
      } catch {
        // The server was killed.
      }
      await sleep(PAUSE_MS);
    }
    return null;
  }

  async #listen(): Promise<void> {
    while (!this.#stopped.signal.aborted) {
      try {
        const { body } = await this.#fetch(await this.#anyServer(), `events?game_id=${this.state?.game_id}`);
        const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
        let rest = '';
        for (let chunk = await reader?.read(); chunk?.value !== undefined; chunk = await reader?.read()) {
          const lines = (rest + chunk.value).split('\n');
          rest = lines.pop() ?? '';
          for (const line of lines) if (line.startsWith('data:')) this.#hear(JSON.parse(line.slice(5)));
        }
      } catch {
        // The server was killed.
      }
      await sleep(PAUSE_MS);
    }
  }
}
