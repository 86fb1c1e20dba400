import { adoptSettings, storedSettings } from '../settings/settings.ts';
import { addBrowserPacks, browserPacks } from '../systems/library/browser-packs.ts';

// What the page keeps for itself travels in the file of games too. Private links never do.

export const pageData = (): Record<string, string> => ({
  settings: storedSettings(),
  packs: JSON.stringify(browserPacks()),
});

function parsed(text: string = 'null'): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/** Gives the number of packs that were new here. */
export function takePageData({ settings, packs }: Readonly<Record<string, string>>): number {
  if (settings) adoptSettings(settings);
  const list = parsed(packs);
  return Array.isArray(list) ? addBrowserPacks(list) : 0;
}
