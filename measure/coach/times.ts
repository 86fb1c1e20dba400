import { setTimeout as sleep } from 'node:timers/promises';
import type { PlayState, Review } from '@tenace/api';
import { recordOf } from '@tenace/domain';
import { Server } from '../../e2e/support/server.ts';
import { reportWaits } from '../percentiles.ts';
import type { Sitting } from './boards.ts';

const POLL_MS = 100;

const STAGES: Readonly<Record<string, (review: Review) => boolean>> = {
  'The board and the calls': ({ calls }) => calls.length > 0,
  'The double-dummy values': ({ double_dummy }) => double_dummy.length > 0,
  'The whole review': ({ progress }) => progress.done === progress.total,
};

/** Reviews each board on a real `tenace serve`, which starts cold, and watches the parts come in. */
export async function reportTimes(sittings: readonly Sitting[]): Promise<void> {
  const server = new Server();
  const waits = Object.entries(STAGES).map(([name, isReached]) => ({ name, isReached, times: [] as number[] }));
  let cookie = '';

  async function ask<Reply>(path: string, body?: object): Promise<Reply> {
    const response = await fetch(`${server.url}/api/${path}`, {
      headers: { cookie, 'content-type': 'application/json' },
      ...(body && { method: 'POST', body: JSON.stringify(body) }),
    });
    if (!response.ok) throw new Error(`${path} answered ${response.status}: ${await response.text()}`);
    cookie = response.headers.get('set-cookie')?.split(';')[0] ?? cookie;
    return (await response.json()) as Reply;
  }

  await server.start();
  try {
    for (const { board, seat } of sittings) {
      const { game_id } = await ask<PlayState>('games', { board: recordOf(board), seat });
      const start = performance.now();
      for (let awaited = waits; awaited.length > 0; await sleep(POLL_MS)) {
        const review = await ask<Review>(`review?game_id=${game_id}&wait=false`);
        for (const { isReached, times } of awaited) if (isReached(review)) times.push(performance.now() - start);
        awaited = awaited.filter(({ isReached }) => !isReached(review));
      }
    }
  } finally {
    await server.remove();
  }
  for (const { name, times } of waits) reportWaits(name, times);
}
