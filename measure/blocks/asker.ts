import { setTimeout as sleep } from 'node:timers/promises';
import { type CallName, type InputOf, type OutputOf, operationOf } from '@tenace/api';

/** The server looks at its event loop this often, so each figure includes up to this much idleness. */
const LOOK_MS = 10;

export interface Block {
  readonly name: CallName;
  readonly what: string;
  readonly ms: number;
}

/** One player, who notes the longest block of the server's event loop during each request. */
export class Asker {
  readonly url: string;
  readonly #blocks: Block[];
  #cookie: string = '';

  constructor(url: string, blocks: Block[]) {
    this.url = url;
    this.#blocks = blocks;
  }

  /** A string is sent as it is. Throws unless the status is the one expected. */
  async ask<Name extends CallName>(
    name: Name,
    what: string,
    input: InputOf<Name> | string,
    status: number = 200,
  ): Promise<OutputOf<Name>> {
    const { method, path, input: takes, output } = operationOf(name);
    const query = method === 'GET' ? `?${new URLSearchParams(Object(input))}` : '';
    const body = takes === 'file' ? Object(input).bytes : typeof input === 'string' ? input : JSON.stringify(input);
    // An idle connection may have been closed while this thread was busy.
    const headers = { cookie: this.#cookie, 'content-type': 'application/json', connection: 'close' };
    await this.#longestBlock();
    const began = performance.now();
    const reply = await fetch(this.url + path + query, { method, headers, ...(method === 'POST' && { body }) });
    const bytes = Buffer.from(await reply.arrayBuffer());
    const seconds = ((performance.now() - began) / 1000).toFixed(1);
    if (reply.status !== status) throw new Error(`${name}, ${what}: ${reply.status} ${bytes.subarray(0, 300)}`);
    this.#cookie = reply.headers.get('set-cookie')?.split(';')[0] ?? this.#cookie;
    const ms = await this.#longestBlock();
    this.#blocks.push({ name, what, ms });
    console.log(`${String(ms).padStart(5)} ms in ${seconds.padStart(5)} s  ${name}: ${what}`);
    return (output === 'file' ? { bytes } : JSON.parse(String(bytes))) as OutputOf<Name>;
  }

  /** Since it was last asked. The server needs a look before and after, to see all of a block. */
  async #longestBlock(): Promise<number> {
    await sleep(3 * LOOK_MS);
    const metrics = await (await fetch(`${this.url}/metrics`, { headers: { connection: 'close' } })).text();
    await sleep(3 * LOOK_MS);
    return Math.round(1000 * Number(/^nodejs_eventloop_lag_max_seconds (\S+)/m.exec(metrics)?.[1]));
  }
}
