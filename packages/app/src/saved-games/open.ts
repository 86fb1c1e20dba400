import { Refused } from '@tenace/api';
import type { Handler } from '../services.ts';
import { pauses } from '../shared/pauses.ts';
import { checkRoomFor, mergeDrafts } from './merge-drafts.ts';
import { mergeGames } from './merge-games.ts';
import { mergeSystems } from './merge-systems.ts';
import { readSavedGames } from './read.ts';

function cutShort(error: unknown): never {
  if (!(error instanceof Refused) || error.code === 'too-many-systems') throw error;
  const sentence = `${error.message} Part of the file may have been added. Open it again to add the rest.`;
  throw new Refused(error.code, sentence, error);
}

/** Adds what is new, and removes nothing. Nothing is written until the whole file has been checked. */
export const openGames: Handler<'openGames'> = async (context, { bytes }) => {
  const { store, caller } = context;
  const pause = pauses();
  const contents = await readSavedGames(bytes, pause);
  const player = await caller.enrol();
  const listed = async (): Promise<number> =>
    (await store.mistakes.listOf(player, 'cards', 0)).total + (await store.mistakes.listOf(player, 'calls', 0)).total;
  const before = await listed();
  await checkRoomFor(store.drafts, player, contents.drafts, pause);
  const systems = await mergeSystems(store, player, contents.systems, pause).catch(cutShort);
  const drafts = await mergeDrafts(store.drafts, player, contents.drafts, pause).catch(cutShort);
  const games = await mergeGames(context, player, contents, pause).catch(cutShort);
  let attempts = 0;
  for (const line of contents.attempts) attempts += await store.attempts.add(player, line).catch(cutShort);
  return { games, systems, drafts, mistakes: Math.max(0, (await listed()) - before), attempts, page: contents.page };
};
