import type { PlayState } from '@tenace/api';
import type { Client, Refused } from '@tenace/api/client';
import { withTimeLimits } from '../../api/time-limits.ts';
import { whileVisible } from '../while-visible.ts';
import { call, urlOf } from './http-call.ts';

const RETRY_SECONDS = 1;

/** A stream can die without a sign, so after this long a silence the state is asked for. */
const SILENCE_MS = 10_000;

const ask = withTimeLimits(call);

export const watch: Client['watch'] = (game_id, watcher) =>
  whileVisible((again, signal) => {
    const events = new EventSource(urlOf('watchGame', { game_id }));
    let streamed = -1;
    let silence: ReturnType<typeof setTimeout> | undefined;

    function listen(): void {
      clearTimeout(silence);
      silence = setTimeout(check, SILENCE_MS);
    }

    function close(): void {
      events.close();
      clearTimeout(silence);
    }

    /** A stream does not say why it failed, but a plain request does. */
    async function check(): Promise<void> {
      try {
        const state = await ask('getState', { game_id }, { signal });
        watcher.onState(state);
        if (events.readyState === events.OPEN && streamed >= state.version) return listen();
        close();
        again(RETRY_SECONDS);
      } catch (error) {
        if (signal.aborted) return;
        const trouble = error as Refused;
        close();
        watcher.onTrouble?.(trouble);
        if (trouble.code === 'no-such-game' || trouble.code === 'malformed') return;
        again((trouble.code !== 'unreachable' && trouble.retryAfter) || RETRY_SECONDS);
      }
    }

    events.onmessage = (event: MessageEvent<string>): void => {
      const state: PlayState = JSON.parse(event.data);
      streamed = state.version;
      watcher.onState(state);
      listen();
    };
    events.onerror = (): void => {
      close();
      void check();
    };
    signal.addEventListener('abort', close);
    listen();
  });
