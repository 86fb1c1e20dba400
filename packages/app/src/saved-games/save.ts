import { Refused } from '@tenace/api';
import type { Store } from '../ports/store.ts';
import type { Handler } from '../services.ts';
import { type Pause, pauses } from '../shared/pauses.ts';
import { systemsOf } from '../systems/systems.ts';
import { type Entry, packsOf } from './entries.ts';
import { fileOf, lineOf, MOST_BYTES, MOST_MEGABYTES } from './lines.ts';

/** For the header and the checksum. */
const SPARE_BYTES = 1000;

/** The file's entries, within the size that can be opened again. */
class Entries {
  /** Each entry, and any that must come straight after it. */
  readonly #groups: string[][] = [];
  #room: number = MOST_BYTES - SPARE_BYTES;

  get lines(): string[] {
    return this.#groups.flat();
  }

  /** Gives its place. */
  add(entry: Entry): number {
    const place = this.#groups.push([]) - 1;
    if (this.addAfter(place, entry)) return place;
    throw new Refused('too-large', `Your games come to more than the ${MOST_MEGABYTES} MB that one file can hold.`);
  }

  /** False when there is no room. */
  addAfter(place: number, entry: Entry): boolean {
    const line = lineOf(entry);
    // A line may come to end in two characters.
    if (line.length + 2 > this.#room) return false;
    this.#room -= line.length + 2;
    this.#groups[place]?.push(line);
    return true;
  }
}

async function addGames(entries: Entries, store: Store, player: string, pause: Pause): Promise<void> {
  const [places, packs] = [new Map<string, number>(), new Set<string>()];
  for (const { id } of await store.games.startedBy(player)) {
    // The log is read last, so that it has every board that the rest speaks of.
    const [extras, record] = [await store.transfers.extrasOf(id), await store.games.find(id)];
    if (!record) continue;
    const { created_at, updated_at, settings } = record;
    for (const hash of packsOf(settings)) {
      if (!packs.has(hash)) entries.add({ pack: JSON.parse((await store.packs.read(hash)) as string) });
      packs.add(hash);
    }
    const actions = await store.games.actionsSince(id, 0);
    places.set(id, entries.add({ game: { id, created_at, updated_at, settings, actions, ...extras } }));
    await pause();
  }
  // Reviews can be redone, so the older games' are what gives way when room is short.
  for (const [id, place] of places) {
    const reviews = await store.transfers.reviewsOf(id);
    if (reviews.length > 0 && !entries.addAfter(place, { reviews })) break;
    await pause();
  }
}

export const saveGames: Handler<'saveGames'> = async ({ caller, store }, { page }) => {
  const [player, entries, pause] = [await caller.player(), new Entries(), pauses()];
  if (page) entries.add({ page });
  if (player) {
    for (const system of await systemsOf(store, player)) entries.add({ system });
    await addGames(entries, store, player, pause);
  }
  const now = new Date().toISOString();
  return {
    name: `tenace-games-${now.slice(0, 10)}.tenace`,
    type: 'application/octet-stream',
    bytes: await fileOf(entries.lines, now, pause),
  };
};
