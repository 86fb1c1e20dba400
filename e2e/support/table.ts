import { test as base, expect, type Page } from '@playwright/test';
import { Server } from './server.ts';

export { expect };

export const SIZES = [
  { width: 1440, height: 900 },
  { width: 1024, height: 768 },
  { width: 768, height: 1024 },
  { width: 390, height: 844 },
] as const;

/** The table page, as a player finds their way about it. */
export class Table {
  constructor(readonly page: Page) {}

  /** Robots answer at once, and tricks are gathered at once, unless `settings` say otherwise. */
  async open(board: object, { seat = 'S', settings = {} } = {}) {
    const stored = JSON.stringify({ tempo: 0, trickPause: 0, ...settings });
    await this.page.addInitScript((text) => localStorage.setItem('tenace.settings', text), stored);
    const response = await this.page.request.post('/api/games', { data: { board, seat, strategy: 'baseline' } });
    expect(response.ok(), await response.text()).toBe(true);
    await this.page.goto(`/games/${(await response.json()).game_id}`);
    await expect(this.page.getByRole('heading', { name: /^Board \d/ })).toBeVisible();
  }

  /** What the server holds. */
  async state() {
    const game_id = this.page.url().split('/').at(-1) ?? '';
    return (await this.page.request.get('/api/get-play-state', { params: { game_id } })).json();
  }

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

export const test = base.extend<{ table: Table }, { server: Server }>({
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
  baseURL: ({ server }, use) => use(server.url),
  table: async ({ page }, use) => {
    const faults: string[] = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => /Content.Security.Policy/i.test(message.text()) && faults.push(message.text()));
    await use(new Table(page));
    expect(faults).toEqual([]);
  },
});
