import { beforeEach, expect, test, vi } from 'vitest';
import { changeSettings } from '../src/settings/settings.ts';
import { browserPacks, saveBrowserPack } from '../src/systems/library/browser-packs.ts';

const stored = new Map();

beforeEach(() => {
  vi.stubGlobal('localStorage', { getItem: (key) => stored.get(key) ?? null, setItem: stored.set.bind(stored) });
  vi.stubGlobal('removeEventListener', () => {});
  return () => vi.unstubAllGlobals();
});

test('a setting leaves alone those that another tab has changed', () => {
  changeSettings({ tempo: 0 });
  stored.set('tenace.settings', '{"tempo":0,"colours":4}');
  changeSettings({ trickPause: -1 });
  expect(JSON.parse(stored.get('tenace.settings'))).toMatchObject({ tempo: 0, colours: 4, trickPause: -1 });
});

test('a poker pack is not saved over a version that another tab has saved', () => {
  const opened = saveBrowserPack({ name: 'Aces', files: {} });
  saveBrowserPack({ name: 'Kings', files: {} }, opened);
  expect(() => saveBrowserPack({ name: 'Queens', files: {} }, opened)).toThrow('saved elsewhere');
  expect(browserPacks()).toMatchObject([{ name: 'Kings', version: 2 }]);
});
