import type { PlayState } from '@tenace/api';

const GIVE_UP_MS = 120_000;

export class Refusal extends Error {}

/** One player of a server on loopback. */
export class Caller {
  readonly #url: string;
  #cookie: string = '';

  constructor(url: string) {
    this.#url = url;
  }

  /** A GET without a body, and otherwise a POST. Anything but 200 is thrown. */
  async send(path: string, body?: object): Promise<string> {
    const response = await fetch(`${this.#url}/api/${path}`, {
      headers: { cookie: this.#cookie, 'content-type': 'application/json' },
      signal: AbortSignal.timeout(GIVE_UP_MS),
      ...(body && { method: 'POST', body: JSON.stringify(body) }),
    });
    this.#cookie = response.headers.getSetCookie()[0]?.split(';')[0] ?? this.#cookie;
    const text = await response.text();
    if (!response.ok) throw new Refusal(`${path} answered ${response.status}: ${text}`);
    return text;
  }

  async ask<Reply = PlayState>(path: string, body?: object): Promise<Reply> {
    return JSON.parse(await this.send(path, body));
  }

  act(path: string, { game_id, version }: PlayState, more: object = {}): Promise<PlayState> {
    return this.ask(path, { game_id, version, ...more });
  }

  /** Passes, or plays the first legal card, or waits for the robot on turn. */
  step(state: PlayState): Promise<PlayState> {
    const position = state.next_to_play;
    if (!state.is_user_turn) return this.act('get-ai-play', state, { position });
    if (state.phase === 'bidding') return this.act('make-call', state, { call: 'Pass' });
    return this.act('play-card', state, { position, card: state.legal_cards[0] });
  }
}

/** The sum of a metric's series. */
export async function metricAt(url: string, name: string): Promise<number> {
  const lines = (await (await fetch(`${url}/metrics`)).text()).split('\n');
  const series = lines.filter((line) => line.split(/[ {]/)[0] === name);
  if (series.length === 0) throw new Error(`The server has no metric ${name}.`);
  return series.reduce((sum, line) => sum + Number(line.split(' ').at(-1)), 0);
}

/** Reads the server's memory four times a second. The function returned stops that, and gives the most in MB. */
export function watchMemory(url: string): () => number {
  let most = 0;
  const read = async (): Promise<void> => {
    const bytes = await metricAt(url, 'process_resident_memory_bytes');
    most = Math.max(most, bytes);
  };
  const timer = setInterval(() => read().catch(() => {}), 250).unref();
  return () => {
    clearInterval(timer);
    return Math.round(most / 1e6);
  };
}
