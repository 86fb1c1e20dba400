import { Refused } from '@tenace/api';
import { builtInSystem, DEFAULT_SYSTEM, SYSTEM_NAMES } from '@tenace/domain';
import type { NamedSystem } from '@tenace/table';
import type { SystemRecord } from '../ports/store.ts';
import type { Context } from '../services.ts';

/** Someone else's system looks just like one that does not exist. */
export async function ownSystem({ caller, store }: Context, id: string): Promise<SystemRecord> {
  const player = await caller.player();
  const system = player && (await store.systems.find(player, id));
  if (!system) throw new Refused('no-such-system', 'You have no system with that id.');
  return system;
}

/** The one place that says what an id stands for: a built-in system, or one of the player's as it now is. */
export async function namedSystem(context: Context, id: string = DEFAULT_SYSTEM): Promise<NamedSystem> {
  const builtIn = builtInSystem(id);
  if (builtIn) return { name: SYSTEM_NAMES[builtIn], source: builtIn };
  const { name, files } = await ownSystem(context, id);
  return { name, source: files };
}
