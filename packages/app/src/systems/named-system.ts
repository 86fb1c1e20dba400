import { Refused } from '@tenace/api';
import { BUILT_IN_SYSTEMS, DEFAULT_SYSTEM } from '@tenace/bidding';
import type { NamedSystem } from '@tenace/table';
import type { SystemRecord } from '../ports/store.ts';
import type { Context } from '../services.ts';
import { builtInName } from './built-in-name.ts';

/** Someone else's system looks just like one that does not exist. */
export async function ownSystem({ caller, store }: Context, id: string): Promise<SystemRecord> {
  const player = await caller.player();
  const system = player && (await store.systems.find(player, id));
  if (!system) throw new Refused('no-such-system', 'You have no system with that id.');
  return system;
}

/** The one place that says what an id stands for: a built-in system, or one of the player's as it now is. */
export async function namedSystem(context: Context, id: string = DEFAULT_SYSTEM): Promise<NamedSystem> {
  if (BUILT_IN_SYSTEMS.has(id)) return { name: builtInName(id), source: id };
  const { name, files } = await ownSystem(context, id);
  return { name, source: files };
}
