import type { Player } from '@tenace/api';
import { client } from '../api/client.ts';
import { keepList, keptList } from '../storage/kept-list.ts';

// Release 0.1.0 kept here the links of the players whom this device had left. The server keeps them now.
const KEY = 'tenace.others';

/** This device's player, once the server has those links too. */
export async function playerWithOthers(): Promise<Player> {
  const others = keptList<{ token?: unknown } | null>(KEY).flatMap((other) =>
    typeof other?.token === 'string' ? other.token : [],
  );
  const player = await client.call('player', { others });
  if (others.length > 0) keepList(KEY, []);
  return player;
}
