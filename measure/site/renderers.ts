import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser } from '@playwright/test';

/** The processes of this browser that run pages and their workers. */
export async function renderersOf(browser: Browser): Promise<number[]> {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
  return processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id);
}

/**
 * The megabytes of the largest, which is the site's. `RssAnon` is its own memory, as Chromium's task manager counts it;
 * `VmRSS` adds Chromium's code, which all tabs share. Linux only.
 */
export function megabytesOf(renderers: readonly number[], kind: 'RssAnon' | 'VmRSS'): number {
  const field = new RegExp(`${kind}:\\s*(\\d+)`);
  const kibibytes = renderers.map((id) => Number(field.exec(readFileSync(`/proc/${id}/status`, 'utf8'))?.[1]));
  return Math.round((1024 * Math.max(...kibibytes)) / 1e6);
}

const RUNNING_MS = 3;

/** Slows every thread of the processes, by stopping them for most of the time, until `signal` is aborted. */
export async function slowDown(renderers: readonly number[], times: number, signal: AbortSignal): Promise<void> {
  function send(name: NodeJS.Signals): void {
    for (const id of renderers) process.kill(id, name);
  }
  while (!signal.aborted) {
    const since = performance.now();
    await sleep(RUNNING_MS);
    send('SIGSTOP');
    await sleep((times - 1) * (performance.now() - since));
    send('SIGCONT');
  }
}
