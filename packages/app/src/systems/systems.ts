import { Refused, type StoredSystem } from '@tenace/api';
import { InputError } from '@tenace/domain';
import { v4 as newId } from 'uuid';
import type { Store, SystemRecord } from '../ports/store.ts';
import type { Context, Handler } from '../services.ts';
import { runWithin, type TimeLimit } from '../shared/time-limits.ts';
import { ownSystem } from './named-system.ts';
import { nextRevision } from './revisions.ts';

export const MOST_SYSTEMS = 200;

/** A built-in system passes its trial in a small part of this. */
const TRIAL: TimeLimit = {
  ms: 20_000,
  fromStart: true,
  refusal: () => new Refused('bad-system', 'This system takes too long to load and bid. Make it smaller.'),
};

type Content = Pick<StoredSystem, 'name' | 'files'>;

const sent = ({ earlier: _earlier, ...system }: SystemRecord): StoredSystem => system;

export async function refuseIfBroken({ threads }: Context, files: StoredSystem['files']): Promise<void> {
  try {
    await runWithin(threads, 'trySystem', files, TRIAL);
  } catch (error) {
    throw error instanceof InputError ? new Refused('bad-system', error.message) : error;
  }
}

/** All of a player's, with their files. */
export async function systemsOf({ systems }: Store, player: string): Promise<SystemRecord[]> {
  const found = [];
  for (const { system_id } of await systems.summariesOf(player)) found.push(await systems.find(player, system_id));
  return found.filter((system) => system !== null);
}

export const listSystems: Handler<'listSystems'> = async ({ caller, store }) => {
  const player = await caller.player();
  return { systems: player ? await store.systems.summariesOf(player) : [] };
};

export const getSystem: Handler<'getSystem'> = async (context, { system_id }) =>
  sent(await ownSystem(context, system_id));

async function create(context: Context, content: Content): Promise<SystemRecord> {
  if ((await listSystems(context, {})).systems.length >= MOST_SYSTEMS)
    throw new Refused('too-many-systems', `You already have ${MOST_SYSTEMS} systems. Delete one first.`);
  await refuseIfBroken(context, content.files);
  const system = { system_id: newId(), ...content, version: 1, updated_at: new Date().toISOString(), earlier: [] };
  await context.store.systems.create(await context.caller.enrol(), system);
  return system;
}

async function replace(context: Context, id: string, version: number, content: Content): Promise<SystemRecord> {
  const before = await ownSystem(context, id);
  await refuseIfBroken(context, content.files);
  const system = nextRevision(before, content);
  if (before.version === version && (await context.store.systems.replace(system))) return system;
  throw new Refused('stale-version', 'This system has been saved elsewhere since you opened it.');
}

export const saveSystem: Handler<'saveSystem'> = async (context, { system_id, version, ...content }) =>
  sent(await (system_id && version ? replace(context, system_id, version, content) : create(context, content)));

export const deleteSystem: Handler<'deleteSystem'> = async (context, { system_id }) => {
  await context.store.systems.delete((await ownSystem(context, system_id)).system_id);
  return listSystems(context, {});
};
