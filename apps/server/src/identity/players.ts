import { InputError } from '@tenace/domain';
import type { Database } from '@tenace/store-sql';
import {
  type DatabaseOptions,
  databaseError,
  LinkStore,
  openAsItIs,
  type PlayerRow,
  PlayerStore,
} from '@tenace/store-sql';
import { linkTo } from './link.ts';

export type { PlayerRow };

/** Makes no database and migrates none, so a mistyped folder is an error, and a running server is not disturbed. */
export async function usingDatabase<Result>(
  options: DatabaseOptions,
  use: (db: Database) => Promise<Result>,
): Promise<Result> {
  const db = await openAsItIs(options);
  try {
    return await use(db);
  } catch (error) {
    throw databaseError(options, error);
  } finally {
    await db.destroy();
  }
}

/** A host should not have to match case or accents. */
const folded = (text: string): string => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase().trim();

/** Fewer characters of an id could be a name, such as Ada. */
const SHORTEST_ID = 8;

const hasId = ({ id }: PlayerRow, text: string): boolean => text.length >= SHORTEST_ID && id.startsWith(text);

/** The players whose name holds the text, or whose id begins with it; last played first. */
export async function findPlayers(db: Database, text: string = ''): Promise<PlayerRow[]> {
  const wanted = folded(text);
  return (await new PlayerStore(db).list())
    .filter((player) => hasId(player, wanted) || folded(player.name ?? '').includes(wanted))
    .sort((a, b) => (b.last_played ?? '').localeCompare(a.last_played ?? ''));
}

/** Cancels the player's links, and makes another. Part of a name is not enough: a slip would give away someone's games. */
export async function reissueLink(db: Database, who: string, site: URL): Promise<{ player: PlayerRow; link: string }> {
  const wanted = folded(who);
  const found = await findPlayers(db, who);
  // The id comes first, since anyone may take another's id for a name.
  const byId = found.filter((each) => hasId(each, wanted));
  const matches = byId.length > 0 ? byId : found.filter(({ name }) => name !== null && folded(name) === wanted);
  const [player] = matches;
  if (!player) throw new InputError(`No player has the id or the whole name "${who}". "tenace players" lists them.`);
  if (matches.length > 1) {
    const ids = matches.map(({ id }) => id).join(', ');
    throw new InputError(`${matches.length} players answer to "${who}". Give one of their ids: ${ids}.`);
  }
  return { player, link: linkTo(site, await new LinkStore(db).reissue(player.id)) };
}
