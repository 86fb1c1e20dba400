import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { onPath } from '../../test/debian.ts';

// Playwright drives only its own builds of these browsers, so Debian's are driven through the standard protocols.

export interface Tab {
  visit(url: string): Promise<unknown>;
  /** Runs a function in the page, and waits for what it gives. */
  run<Result>(work: (given: string) => Result, given?: string): Promise<Awaited<Result>>;
  close(): Promise<void>;
}

interface OtherBrowser {
  /** Each program that it needs, and the Debian package that has it. */
  readonly programs: Readonly<Record<string, string>>;
  open(): Promise<Tab>;
}

const PATIENCE_MS = 100_000;

async function openFirefox(): Promise<Tab> {
  const { launch } = await import('puppeteer-core');
  const browser = await launch({ browser: 'firefox', executablePath: onPath('firefox-esr')[0], timeout: PATIENCE_MS });
  const page = await browser.newPage();
  return {
    visit: (url) => page.goto(url),
    run: (work, given = '') => page.evaluate(work, given),
    close: () => browser.close(),
  };
}

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

async function openWebKit(): Promise<Tab> {
  const port = await freePort();
  const home = mkdtempSync(join(tmpdir(), 'tenace-webkit-'));
  // It has no headless mode, so it gets a display of its own. They share a process group, and are ended together.
  const driver = spawn('xvfb-run', ['--auto-servernum', 'WebKitWebDriver', `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
    env: { PATH: process.env.PATH, HOME: home, TMPDIR: home, WEBKIT_DISABLE_COMPOSITING_MODE: '1' },
  });
  async function close(): Promise<void> {
    if (driver.exitCode === null) {
      process.kill(-(driver.pid as number));
      await once(driver, 'exit');
    }
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }
  async function send(path: string, body?: object) {
    const response = await fetch(
      `http://127.0.0.1:${port}${path}`,
      body && { method: 'POST', body: JSON.stringify(body) },
    );
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  try {
    await expect(() => send('/status')).toPass({ timeout: PATIENCE_MS });
    const { sessionId } = await send('/session', {
      capabilities: { alwaysMatch: { timeouts: { script: PATIENCE_MS } } },
    });
    return {
      visit: (url) => send(`/session/${sessionId}/url`, { url }),
      run: (work, given = '') =>
        send(`/session/${sessionId}/execute/sync`, { script: `return (${work})(arguments[0])`, args: [given] }),
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}

export const OTHER_BROWSERS: Readonly<Record<string, OtherBrowser>> = {
  WebKit: { programs: { WebKitWebDriver: 'webkit2gtk-driver', 'xvfb-run': 'xvfb', xauth: 'xauth' }, open: openWebKit },
  Firefox: { programs: { 'firefox-esr': 'firefox-esr' }, open: openFirefox },
};

export const missingPackages = ({ programs }: OtherBrowser): string[] =>
  Object.entries(programs).flatMap(([program, name]) => (onPath(program).length > 0 ? [] : [name]));
