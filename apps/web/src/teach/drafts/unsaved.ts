// Each edit is kept in the browser at once, and sent to the application a moment later. Sending one twice does no harm.
import type { Draft } from '@tenace/api';
import type { Refused } from '@tenace/api/client';
import { follows } from '@tenace/lessons';
import { useSyncExternalStore } from 'react';
import { client } from '../../api/client.ts';
import { unreachable } from '../../api/time-limits.ts';
import { IN_BROWSER } from '../../storage/kept-text.ts';

const PREFIX = 'tenace.unsaved lesson ';
const PAUSE_MS = 800;
const RETRY_MS = 3000;
const PATIENCE_MS = 30_000;

export interface Saving {
  readonly isSaved: boolean;
  /** Why the last attempt failed. */
  readonly trouble: Refused | null;
  /** The browser would not keep the edits either, so they would go with the page. */
  readonly isAtRisk: boolean;
}

/** Hears that a draft had also been changed elsewhere, and has been kept under the id `to`. */
type OnMove = (draft: Draft, to: string) => void;

/** What this tab has to send, by key. */
const waiting = new Map<string, Draft>();
const listeners = new Set<() => void>();
const moveListeners = new Set<OnMove>();
let saving: Saving = { isSaved: true, trouble: null, isAtRisk: false };
let timer: number | undefined;
let sending: Promise<void> = Promise.resolve();

/** A sitting has a key of its own, so that no tab writes over another's. */
const keyOf = ({ revision }: Draft): string => PREFIX + revision.at(-1)?.id;

const warn = (event: Event): void => event.preventDefault();

function tell(change: Partial<Saving>): void {
  saving =
    waiting.size === 0 ? { isSaved: true, trouble: null, isAtRisk: false } : { ...saving, ...change, isSaved: false };
  if (saving.isAtRisk) addEventListener('beforeunload', warn);
  else removeEventListener('beforeunload', warn);
  for (const listener of listeners) listener();
}

function draftIn(text: string | null): Draft | null {
  try {
    const draft = JSON.parse(text ?? '');
    return Array.isArray(draft.revision) ? draft : null;
  } catch {
    return null;
  }
}

function forget(key: string, sent: Draft): void {
  const isSent = (draft: Draft | null | undefined): boolean => !draft || follows(sent.revision, draft.revision);
  if (isSent(waiting.get(key))) waiting.delete(key);
  if (isSent(draftIn(IN_BROWSER.read(key)))) IN_BROWSER.remove(key);
}

async function send(key: string, draft: Draft): Promise<void> {
  const patience = new AbortController();
  const givingUp = setTimeout(() => patience.abort(unreachable()), PATIENCE_MS);
  const { draft_id } = await client.call('saveDraft', draft, patience).finally(() => clearTimeout(givingUp));
  forget(key, draft);
  if (draft_id !== draft.draft_id) for (const listener of moveListeners) listener(draft, draft_id);
}

async function sendWaiting(): Promise<void> {
  let trouble: Refused | null = null;
  for (const [key, draft] of [...waiting]) {
    try {
      await send(key, draft);
    } catch (error) {
      trouble = error as Refused;
    }
  }
  tell({ trouble });
  if (trouble) sendAfter(trouble.retryAfter === undefined ? 10 * RETRY_MS : RETRY_MS);
}

function sendNow(): Promise<void> {
  clearTimeout(timer);
  timer = undefined;
  sending = sending.then(sendWaiting);
  return sending;
}

function sendAfter(ms: number): void {
  timer ??= window.setTimeout(sendNow, ms);
}

export function saveSoon(draft: Draft): void {
  waiting.set(keyOf(draft), draft);
  tell({ isAtRisk: !IN_BROWSER.write(keyOf(draft), JSON.stringify(draft)) });
  sendAfter(PAUSE_MS);
}

/** Also sends what a closed tab has left. Gives whatever could not be sent. */
export async function saveAll(): Promise<Draft[]> {
  for (const key of IN_BROWSER.keysFrom(PREFIX)) {
    const draft = draftIn(IN_BROWSER.read(key));
    if (draft && !waiting.has(key)) waiting.set(key, draft);
  }
  await sendNow();
  return [...waiting.values()];
}

/** For a draft that is being deleted, which a late save would bring back. */
export async function dropUnsaved(id: string): Promise<void> {
  for (const draft of await saveAll()) if (draft.draft_id === id) forget(keyOf(draft), draft);
  tell({});
}

export const onMove = (listener: OnMove): unknown => moveListeners.add(listener);

/** Hears each edit that is made in another tab of this browser. */
export function onEditElsewhere(listener: (draft: Draft) => void): void {
  addEventListener('storage', ({ key, newValue }) => {
    const draft = key?.startsWith(PREFIX) && draftIn(newValue);
    if (draft) listener(draft);
  });
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const useSaving = (): Saving => useSyncExternalStore(subscribe, () => saving);

export function savingWords({ trouble, isAtRisk }: Saving): string {
  if (!trouble) return '';
  const cause = trouble.code === 'unreachable' ? 'There is no connection.' : trouble.message;
  return `${cause} ${isAtRisk ? 'Keep this page open until your changes are saved.' : 'This device is keeping your changes until they can be saved.'}`;
}

document.addEventListener('visibilitychange', () => waiting.size > 0 && sendNow());
