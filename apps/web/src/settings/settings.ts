import { useSyncExternalStore } from 'react';

/** How this person likes the table. They are kept in the browser. */
export interface Settings {
  /** Milliseconds before each robot's call or card. */
  readonly tempo: number;
  /** Milliseconds that a finished trick stays; negative to wait for a tap. */
  readonly trickPause: number;
  readonly colours: number;
  /** Whether the mouse and the keys, like a finger, raise a card before they play it. */
  readonly raiseFirst: boolean;
}

const KEY = 'tenace.settings';
const DEFAULTS: Settings = { tempo: 700, trickPause: 1500, colours: 2, raiseFirst: false };

/** Empty until the player has changed one, and where storage is forbidden. */
export function storedSettings(): string {
  try {
    return localStorage.getItem(KEY) ?? '';
  } catch {
    return '';
  }
}

function settingsIn(text: string): Settings {
  try {
    const stored: Record<string, unknown> = JSON.parse(text);
    const sound = Object.entries(DEFAULTS).filter(([name, usual]) => typeof stored[name] === typeof usual);
    return { ...DEFAULTS, ...Object.fromEntries(sound.map(([name]) => [name, stored[name]])) };
  } catch {
    return DEFAULTS;
  }
}

let settings = settingsIn(storedSettings());
const listeners = new Set<() => void>();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function changeSettings(change: Partial<Settings>): void {
  settings = { ...settings, ...change };
  for (const listener of listeners) listener();
  try {
    localStorage.setItem(KEY, JSON.stringify(settings));
  } catch {
    // Where storage is forbidden, the change lasts until the page is closed.
  }
}

/** Takes another browser's settings, unless the player has made some here. */
export function adoptSettings(text: string): void {
  if (!storedSettings()) changeSettings(settingsIn(text));
}

export const useSettings = (): Settings => useSyncExternalStore(subscribe, () => settings);
