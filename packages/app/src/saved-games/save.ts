import { Refused } from '@tenace/api';
import { type Action, readLog } from '@tenace/table';
import { robotTablesOn, savedCopyOf } from '../daily/saved-copy.ts';
import type { Store } from '../ports/store.ts';
import type { Handler } from '../services.ts';
import { type Pause, pauses, withPauses } from '../shared/pauses.ts';
import { systemsOf } from '../systems/systems.ts';
import { ATTEMPTS_TO_A_LINE, type Entry, packsOf, type SavedGame } from './entries.ts';
import { MOST_BYTES, MOST_MEGABYTES, writingFile, writingLine } from './lines.ts';

/** For the header and the checksum. */
const SPARE_BYTES = 1000;

/** The file's entries, within the size that can be opened again. */
class Entries {
  /** The parts of each entry's line, and of any that must come straight after it. */
  readonly #groups: string[][] = [];
  #room: number = MOST_BYTES - SPARE_BYTES;
  readonly #pause: Pause;

  constructor(pause: Pause) {
    this.#pause = pause;
  }

  get parts(): string[] {
    return this.#groups.flat();
  }

  /** Gives its place. */
  async add(entry: Entry): Promise<number> {
    const place = this.#groups.push([]) - 1;
    if (await this.addAfter(place, entry)) return place;
    throw new Refused('too-large', `Your games come to more than the ${MOST_MEGABYTES} MB that one file can hold.`);
  }

  /** False when there is no room. */
  async addAfter(place: number, entry: Entry): Promise<boolean> {
    const parts = await withPauses(writingLine(entry), this.#pause);
    // A line may come to end in two characters.
    const length = parts.reduce((sum, part) => sum + part.length, 1);
    if (length > this.#room) return false;
    this.#room -= length;
    this.#groups[place]?.push(...parts);
    return true;
  }
}

async function addDrafts(entries: Entries, { drafts }: Store, player: string): Promise<void> {
  for (const { draft_id } of await drafts.headsOf(player)) {
    const found = await drafts.find(player, draft_id);
    if (!found) continue;
    const { version: _version, ...draft } = found;
    await entries.add({ draft });
  }
}

async function addAttempts(entries: Entries, { attempts }: Store, player: string): Promise<void> {
  const all = await attempts.of(player);
  for (let from = 0; from < all.length; from += ATTEMPTS_TO_A_LINE)
    await entries.add({ attempts: all.slice(from, from + ATTEMPTS_TO_A_LINE) });
}

async function savedGameOf(store: Store, id: string): Promise<SavedGame | null> {
  // The log is read last, so that it has every board that the rest speaks of.
  const [extras, record] = [await store.transfers.extrasOf(id), await store.games.find(id)];
  if (!record) return null;
  const { created_at, updated_at, settings } = record;
  const actions: Action[] = [];
  const game = { id, created_at, updated_at, settings, actions, ...extras };
  if (!settings.daily) {
    await readLog(store.games, id, (action) => actions.push(action));
    return game;
  }
  const copy = await savedCopyOf(store, record);
  if (!copy) return null;
  const { boards, ...played } = copy;
  return { ...game, ...played, tables: await robotTablesOn(store, settings.daily.set, boards) };
}

async function addGames(entries: Entries, store: Store, player: string): Promise<void> {
  const [places, packs] = [new Map<string, number>(), new Set<string>()];
  for await (const { id, summary } of store.games.startedBy(player)) {
    if (summary.lesson?.editor || summary.lesson?.problem) continue;
    // The file would show the hands and the answers that are still to come.
    if (summary.lesson && !summary.game_over && (await store.games.find(id))?.settings.lesson?.isSealed) continue;
    const game = await savedGameOf(store, id);
    if (!game) continue;
    for (const hash of packsOf(game.settings)) {
      if (!packs.has(hash)) await entries.add({ pack: JSON.parse((await store.packs.read(hash)) as string) });
      packs.add(hash);
    }
    places.set(id, await entries.add({ game }));
  }
  // Reviews can be redone, so the older games' are what gives way when room is short.
  for (const [id, place] of places) {
    const reviews = await store.transfers.reviewsOf(id);
    if (reviews.length > 0 && !(await entries.addAfter(place, { reviews }))) break;
  }
}

export const saveGames: Handler<'saveGames'> = async ({ caller, store }, { page }) => {
  const [player, pause] = [await caller.player(), pauses()];
  const entries = new Entries(pause);
  if (page) await entries.add({ page });
  if (player) {
    for (const system of await systemsOf(store, player)) await entries.add({ system });
    await addDrafts(entries, store, player);
    await addAttempts(entries, store, player);
    await addGames(entries, store, player);
  }
  const now = new Date().toISOString();
  return {
    name: `tenace-games-${now.slice(0, 10)}.tenace`,
    type: 'application/octet-stream',
    bytes: await withPauses(writingFile(entries.parts, now), pause),
  };
};
