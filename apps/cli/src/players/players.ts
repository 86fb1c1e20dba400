import { type DatabaseOptions, findPlayers, type PlayerRow, reissueLink, usingDatabase } from '@tenace/server';
import type { DatabaseFlags } from '../options/database.ts';
import { DEFAULT_PORT } from '../options/hosting.ts';
import { counted } from '../output/counted.ts';

export interface ListFlags extends DatabaseFlags {
  readonly json?: boolean;
}

export interface LinkFlags extends DatabaseFlags {
  readonly publicUrl?: URL;
}

const placeOf = ({ data, databaseUrl }: DatabaseFlags): DatabaseOptions => ({ dataFolder: data, databaseUrl });

/** The name comes last, so that no name can disturb the columns. */
const line = (id: string, games: string, played: string, name: string): string =>
  `${id.padEnd(36)}  ${games.padStart(5)}  ${played.padEnd(17)}  ${name}`.trimEnd();

const lineOf = ({ id, games, last_played, name }: PlayerRow): string =>
  line(id, String(games), last_played?.slice(0, 16).replace('T', ' ') ?? 'never', name ?? '');

export async function list(name: string | undefined, flags: ListFlags): Promise<void> {
  const players = await usingDatabase(placeOf(flags), (db) => findPlayers(db, name));
  if (players.length === 0) console.error(name ? `No player answers to "${name}".` : 'There are no players yet.');
  else if (!flags.json) console.log(line('Id', 'Games', 'Last played (UTC)', 'Name'));
  for (const player of players) console.log(flags.json ? JSON.stringify(player) : lineOf(player));
}

export async function link(who: string, flags: LinkFlags): Promise<void> {
  const site = flags.publicUrl ?? new URL(`http://127.0.0.1:${DEFAULT_PORT}`);
  const { player, link } = await usingDatabase(placeOf(flags), (db) => reissueLink(db, who, site));
  console.error(
    `For ${player.name ?? player.id}, who has ${counted(player.games, 'game')}. Earlier links are cancelled.`,
  );
  if (!flags.publicUrl) console.error(`If Tenace is not at ${site.origin}, give its address with --public-url.`);
  console.log(link);
}
