import { useMemo } from 'react';
import { IN_BROWSER } from '../storage/kept-text.ts';

/** How this person likes the table. They are kept in the browser. */
export interface Settings {
  /** Milliseconds before each robot's call or card. */
  readonly tempo: number;
  /** Milliseconds that a finished trick stays; negative to wait for a tap. */
  readonly trickPause: number;
  readonly colours: number;
  /** Whether the mouse and the keys, like a finger, raise a card before they play it. */
  readonly raiseFirst: boolean;
  /** Whether the counting coach asks, and does not tell. */
  readonly countAsks: boolean;
}

const KEY = 'tenace.settings';
const DEFAULTS: Settings = { tempo: 700, trickPause: 1500, colours: 2, raiseFirst: false, countAsks: false };

/** Empty until the player has changed one. */
export const storedSettings = (): string => IN_BROWSER.read(KEY) ?? '';

function settingsIn(text: string): Settings {
  try {
    const stored: Record<string, unknown> = JSON.parse(text);
    const sound = Object.entries(DEFAULTS).filter(([name, usual]) => typeof stored[name] === typeof usual);
    return { ...DEFAULTS, ...Object.fromEntries(sound.map(([name]) => [name, stored[name]])) };
  } catch {
    return DEFAULTS;
  }
}

/** The others stay as they are stored, since another tab may have changed them. */
export function changeSettings(change: Partial<Settings>): void {
  IN_BROWSER.write(KEY, JSON.stringify({ ...settingsIn(storedSettings()), ...change }));
}

/** Takes another browser's settings, unless the player has made some here. */
export function adoptSettings(text: string): void {
  if (!storedSettings()) changeSettings(settingsIn(text));
}

export function useSettings(): Settings {
  const text = IN_BROWSER.useText(KEY) ?? '';
  return useMemo(() => settingsIn(text), [text]);
}
