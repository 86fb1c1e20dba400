import { createRequire } from 'node:module';
import type { BrowserContext, Page } from '@playwright/test';
import { type CallName, type InputOf, type OutputOf, operationOf } from '@tenace/api/client';

/** A test's way to the application behind a page, to set a game up and to see what is stored. */
export interface Host {
  /** The address of a screen, such as `/history`. */
  addressOf(path: string): string;
  /** Null if it is refused. */
  ask<Name extends CallName>(page: Page, name: Name, input: InputOf<Name>): Promise<OutputOf<Name> | null>;
  /** Adds fields, such as a seed, to each game that the page now open starts. */
  dealWith(page: Page, fields: object): Promise<unknown>;
}

export const serverHost = (url: string): Host => ({
  addressOf: (path) => `${url}${path}`,
  async ask(page, name, input) {
    const { method, path } = operationOf(name);
    const given = method === 'GET' ? { params: input as Record<string, string> } : { data: input };
    const response = await page.request.fetch(`${url}${path}`, { method, ...given });
    return response.ok() ? response.json() : null;
  },
  dealWith: (page, fields) =>
    page.route(`**${operationOf('startGame').path}`, (route) =>
      route.continue({ postData: { ...route.request().postDataJSON(), ...fields } }),
    ),
});

interface Listening {
  readonly Comlink: typeof import('comlink');
  application?: { call(name: string, input: unknown): Promise<{ output?: unknown }> };
  dealWith?: object;
}

/** Runs in each page: the test shares the page's line to the application's worker, so the product needs no back door. */
function listenIn(): void {
  const page = globalThis as unknown as Listening;
  globalThis.Worker = class extends Worker {
    override postMessage(message: { path?: string[]; argumentList?: { value: unknown }[] }, transfer?: object): void {
      const [name, input] = message.argumentList ?? [];
      if (message.path?.[0] === 'start') page.application = page.Comlink.wrap(this);
      if (name?.value === 'startGame') Object.assign(input?.value as object, page.dealWith);
      super.postMessage(message, transfer);
    }
  };
}

export async function siteHost(context: BrowserContext, url: string): Promise<Host> {
  await context.addInitScript({ path: createRequire(import.meta.url).resolve('comlink') });
  await context.addInitScript(listenIn);
  return {
    addressOf: (path) => `${url}#${path}`,
    async ask(page, name, input) {
      if (!page.url().startsWith(url)) await page.goto(url);
      await page.waitForFunction(() => 'application' in globalThis);
      const answer = await page.evaluate(
        (asked) => (globalThis as unknown as Listening).application?.call(asked.name, asked.input),
        { name: name as string, input: input as unknown },
      );
      return (answer?.output ?? null) as never;
    },
    dealWith: (page, dealWith) => page.evaluate((added) => void Object.assign(globalThis, added), { dealWith }),
  };
}
