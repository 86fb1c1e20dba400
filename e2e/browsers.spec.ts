import { playToTheResult } from './support/in-page.ts';
import { missingPackages, OTHER_BROWSERS, type Tab } from './support/other-browsers.ts';
import { expect, test } from './support/table.ts';

const textOn = (tab: Tab) => tab.run(() => document.getElementById('root')?.textContent ?? '');
const expectText = (tab: Tab, text: RegExp) => expect.poll(() => textOn(tab), { timeout: 60_000 }).toMatch(text);

async function tap(tab: Tab, name: string) {
  const tapped = () =>
    tab.run((words) => {
      const controls = [...document.querySelectorAll<HTMLElement>('button:enabled, a, label')];
      const control = controls.find((each) => each.textContent.trim() === words);
      control?.click();
      return control !== undefined;
    }, name);
  await expect.poll(tapped, { message: `a control named "${name}"` }).toBe(true);
}

async function playABoard(tab: Tab) {
  await tap(tab, 'Options');
  await tap(tab, 'Beginner');
  await tap(tab, 'Deal the cards');
  for (let board = 1; ; board++) {
    await expectText(tab, new RegExp(`Board ${board}`));
    await tab.run(playToTheResult);
    if (!(await textOn(tab)).includes('Nobody bid')) break;
    await tap(tab, 'Next board');
  }
  // Par comes from the solver.
  await expectText(tab, /(made the contract|went down).*Par /s);
}

async function arrive(tab: Tab, url: string) {
  await tab.visit(url);
  await tab.run(() => localStorage.setItem('tenace.settings', '{"tempo":0,"trickPause":0}'));
}

for (const [name, browser] of Object.entries(OTHER_BROWSERS)) {
  test(`${name} plays a board on a server, and one on the site with no network`, async ({ server, ownSite }) => {
    const missing = missingPackages(browser);
    test.skip(missing.length > 0, `It needs Debian's ${missing.join(', ')}.`);
    test.slow();
    const tab = await browser.open();
    try {
      await arrive(tab, server.url);
      await tab.visit(server.url);
      await playABoard(tab);

      await arrive(tab, ownSite.url());
      // If the page is left while its service worker is being fetched, WebKit registers none until it is restarted.
      await tab.run(() => navigator.serviceWorker.ready.then(() => true));
      ownSite.files.stop();
      await tab.visit(ownSite.url());
      await playABoard(tab);
      await tab.visit(ownSite.url());
      await expectText(tab, /Carry on\s*Board \d/);
      // The application fetches this code only when it is wanted.
      await tap(tab, 'Keep your games');
      await expectText(tab, /Open saved games/);
      await tab.run(() => {
        const chosen = new DataTransfer();
        chosen.items.add(new File([], 'games'));
        const input = Object.assign(document.querySelector('[type=file]'), { files: chosen.files });
        input.dispatchEvent(new Event('change', { bubbles: true }));
      });
      await expectText(tab, /That file is empty/);
    } finally {
      await tab.close();
    }
  });
}

for (const [what, change, sentence] of [
  ['a browser with no SIMD', 'WebAssembly.validate = () => false', /too old for Tenace. It needs Safari 16\.4/],
  ['a browser with no toSorted', 'delete Array.prototype.toSorted', /too old for Tenace/],
  ['a browser in Lockdown Mode', 'delete window.WebAssembly', /WebAssembly, which is switched off/],
] as const) {
  test(`${what} is told so at the start`, async ({ table, page, site }) => {
    await page.addInitScript(change);
    for (const url of [table.host.addressOf('/history'), site.url()]) {
      await page.goto(url);
      await expect(page.locator('body')).toHaveText(sentence, { useInnerText: true });
      await expect(page.getByRole('main')).toHaveCount(0);
    }
  });
}
