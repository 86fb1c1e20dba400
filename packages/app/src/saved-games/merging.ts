// What bringing in games and bringing in systems have in common.
import { type OpenedTally, Refused } from '@tenace/api';
import { v5 as derivedId } from 'uuid';

export type Merged = keyof OpenedTally;

const ATTEMPTS = 5;

/**
 * The id that the file gave, unless something else here has it. Any other follows from that one, so that two tabs which
 * open a file at once choose the same, and one of them loses the race.
 */
export async function freeId(
  wanted: string,
  player: string,
  known: ReadonlySet<string>,
  ownerOf: (id: string) => Promise<string | null>,
): Promise<string> {
  for (let count = 0; ; count++) {
    const id = count === 0 ? wanted : derivedId(`${player} ${wanted} ${count}`, derivedId.URL);
    if (!known.has(id) && [null, player].includes(await ownerOf(id))) return id;
  }
}

export interface Merger<Item, Here> {
  /** What the player has here. It is read again only after a race is lost. */
  look(): Promise<Here>;
  /** Null when a race was lost, and nothing was written. */
  merge(item: Item, here: Here): Promise<Merged | null>;
}

export async function mergeEach<Item, Here>(
  items: readonly Item[],
  { look, merge }: Merger<Item, Here>,
): Promise<OpenedTally> {
  const tally: OpenedTally = { added: 0, updated: 0, unchanged: 0, copied: 0 };
  let here = await look();
  for (const item of items) {
    let merged = await merge(item, here);
    for (let attempts = 1; !merged; attempts++) {
      if (attempts === ATTEMPTS)
        throw new Refused('stale-version', 'Your games kept changing while the file was being opened.');
      here = await look();
      merged = await merge(item, here);
    }
    tally[merged]++;
  }
  return tally;
}
