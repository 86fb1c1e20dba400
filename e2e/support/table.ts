import { test as base, expect, type Page } from '@playwright/test';
import { type Host, serverHost, siteHost } from './hosts.ts';
import { Server } from './server.ts';
import { PLAIN_HOST, Site } from './site.ts';

export { expect };

export const SIZES = [
  { width: 1440, height: 900 },
  { width: 1024, height: 768 },
  { width: 768, height: 1024 },
  { width: 1366, height: 641 },
  { width: 844, height: 390 },
  { width: 360, height: 640 },
  { width: 390, height: 664 },
  { width: 390, height: 844 },
] as const;

/** The table page, as a player finds their way about it. */
export class Table {
  constructor(
    readonly page: Page,
    readonly host: Host,
  ) {}

  /** Loads the page afresh at a screen, such as `/history`. */
  async visit(path: string) {
    // Only the part after the # may differ, and then nothing is loaded.
    if (!(await this.page.goto(this.host.addressOf(path)))) await this.page.reload();
  }

  /** Asks the application itself. Null if it refuses. */
  ask = (name, input = {}) => this.host.ask(this.page, name, input);
  dealWith = (fields: object) => this.host.dealWith(this.page, fields);

  /** From the next load, robots answer at once and tricks are gathered at once, unless `settings` say otherwise. */
  hurry(settings = {}) {
    const stored = JSON.stringify({ tempo: 0, trickPause: 0, ...settings });
    return this.page.addInitScript((text) => localStorage.setItem('tenace.settings', text), stored);
  }

  async open(board: object, { seat = 'S', settings = {} } = {}) {
    await this.hurry(settings);
    const { game_id } = await this.ask('startGame', { board, seat, strategy: 'baseline' });
    await this.visit(`/games/${game_id}`);
    await expect(this.page.getByRole('heading', { name: /^Board \d/ })).toBeVisible();
  }

  /** What the application holds. */
  state = () => this.ask('getState', { game_id: this.page.url().split('/').at(-1) });

  button = (name: string) => this.page.getByRole('button', { name, exact: true });
  call = (call: string) => this.page.locator(`.desk > .bidding-box [data-call="${call}"]`);
  card = (card: string) => this.page.locator(`[data-card="${card}"]`);
  hand = (owner: string) => this.page.getByRole('region', { name: `${owner} hand` });
  playable = () => this.page.locator('[data-card]:enabled');
  trick = () => this.page.locator('.felt .trick li');
  prompt = () => this.page.locator('.prompt');
  meaning = () => this.page.getByRole('region', { name: 'Meaning' });
  result = () => this.page.getByRole('region', { name: 'Result' });

  async makeCall(call: string) {
    await this.call(call).click();
    await this.call(call).click();
  }

  /** With none of the checks that a pointer could reach the card. */
  playQuickly = (card: string) => this.card(card).dispatchEvent('click');

  /** Concedes the rest. */
  async concede() {
    await this.button('Claim').click();
    await this.page.getByRole('radio', { name: 'None' }).check();
    await this.button('Concede the rest').click();
  }

  /** For the pages that load from now on, time passes only as `page.clock` is told. Frames are still drawn. */
  async stopClock() {
    await this.page.addInitScript('globalThis.realFrames = { requestAnimationFrame, cancelAnimationFrame }');
    await this.page.clock.install({ time: 0 });
    await this.page.clock.pauseAt(600_000);
    await this.page.addInitScript('Object.assign(globalThis, realFrames)');
  }

  /** Passes and follows suit through the application itself, as another tab would, until `isDone`. */
  async playElsewhere(game_id: string, isDone: (state) => boolean) {
    const read = () => this.ask('getState', { game_id });
    let state = await read();
    while (state.phase !== 'finished' && !(state.is_user_turn && isDone(state))) {
      const name = state.is_user_turn ? (state.phase === 'bidding' ? 'makeCall' : 'playCard') : 'awaitRobot';
      const move = { position: state.next_to_play, call: 'Pass', card: state.legal_cards[0] };
      state = (await this.ask(name, { game_id, version: state.version, ...move })) ?? (await read());
    }
    return state;
  }

  /** Plays the first legal card at each turn until the result is shown, and gives the cards played. */
  async playOut(play = (card: string) => this.card(card).click()) {
    const played: string[] = [];
    for (;;) {
      const card = await this.playable().or(this.result()).first().getAttribute('data-card');
      if (!card) return played;
      await play(card);
      await this.card(card).waitFor({ state: 'detached' });
      played.push(card);
    }
  }
}

// biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
async function serveSite({}, use: (site: Site) => Promise<void>) {
  const site = new Site();
  await site.files.start();
  await use(site);
  site.remove();
}

interface Fixtures {
  hostKind: 'server' | 'site';
  host: Host;
  table: Table;
  /** For a test that changes the site, or stops its server. */
  ownSite: Site;
}

export const test = base.extend<Fixtures, { server: Server; site: Site }>({
  hostKind: ['server', { option: true }],
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = new Server();
      await server.start();
      await use(server);
      await server.remove();
    },
    { scope: 'worker' },
  ],
  site: [serveSite, { scope: 'worker' }],
  ownSite: serveSite,
  baseURL: ({ server }, use) => use(server.url),
  // The origin is not secure, which is the harder case: offline.spec.ts has the service worker.
  host: async ({ hostKind, context, server, site }, use) =>
    use(hostKind === 'server' ? serverHost(server.url) : await siteHost(context, site.url(PLAIN_HOST))),
  table: async ({ page, host }, use) => {
    const faults: string[] = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => /Content.Security.Policy/i.test(message.text()) && faults.push(message.text()));
    await use(new Table(page, host));
    expect(faults).toEqual([]);
  },
});
