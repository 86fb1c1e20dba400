import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { expect, SIZES, test } from './table.ts';

/** Runs in the page: whatever scrolls, is cut off, is covered, or is too small to read or to tap. */
function layoutFaults() {
  const faults: string[] = [];
  for (const each of document.querySelectorAll(
    'html, .result, .result-body:not(:has(.game-score)), .facts, .toolbar, .desk',
  )) {
    if (each.scrollWidth > each.clientWidth || each.scrollHeight > each.clientHeight)
      faults.push(`${each.className || 'the page'} overflows`);
  }
  for (const rank of document.querySelectorAll<SVGTextElement>('.card text')) {
    const card = rank.closest('.card');
    const { x, y, width, height } = rank.getBoundingClientRect();
    const onTop = [0.15, 0.85].every(
      (across) => document.elementFromPoint(x + across * width, y + height / 2)?.closest('.card') === card,
    );
    if (!onTop) faults.push(`the rank of the ${card?.ariaLabel} is hidden`);
    if (Number(rank.getAttribute('font-size')) * (rank.getScreenCTM()?.a ?? 0) < 28)
      faults.push(`the rank of the ${card?.ariaLabel} is small`);
  }
  for (const target of document.querySelectorAll(
    'button:not([data-card]), [data-phase="play"] .slot, .result-actions a',
  )) {
    if (!target.checkVisibility()) continue;
    const { width, height, right, bottom } = target.getBoundingClientRect();
    if (Math.min(width, height) < 47.9) faults.push(`"${target.textContent}" is ${width} by ${height}`);
    // A long auction scrolls.
    if (right > innerWidth || (bottom > innerHeight && !target.closest('.auction')))
      faults.push(`"${target.textContent}" is off the screen`);
  }
  return faults;
}

export async function expectFit(page: Page) {
  await page.evaluate(() => document.fonts.ready);
  for (const size of SIZES) {
    await page.setViewportSize(size);
    await expect
      .poll(() => page.evaluate(layoutFaults), { message: `at ${size.width}×${size.height}`, timeout: 5000 })
      .toEqual([]);
  }
}

/** The hosts draw a screen alike, so the site's are checked only where it has a screen of its own. */
export async function expectAccessible(page: Page, { onSite = false } = {}) {
  if (test.info().project.name === 'site' && !onSite) return;
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect(serious.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html)}`)).toEqual([]);
}

/** Not even a minor one. */
export async function expectNoAxeFaults(page: Page, within = 'html') {
  if (test.info().project.name === 'site') return;
  expect((await new AxeBuilder({ page }).setLegacyMode().include(within).analyze()).violations).toEqual([]);
}
