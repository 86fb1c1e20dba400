import { MOST_NAME_LENGTH, type OpenedTally, Refused } from '@tenace/api';
import type { Store, SystemRecord } from '../ports/store.ts';
import type { Pause } from '../shared/pauses.ts';
import { stampOf } from '../systems/revisions.ts';
import { MOST_SYSTEMS, systemsOf } from '../systems/systems.ts';
import { freeId, type Merged, mergeEach } from './merging.ts';

const MARK = ' (from a file)';

interface Stamped {
  readonly system: SystemRecord;
  readonly stamp: string;
}

const stamped = (system: SystemRecord): Stamped => ({ system, stamp: stampOf(system) });

const tooMany = (): Refused =>
  new Refused(
    'too-many-systems',
    `With the file's, you would have more than ${MOST_SYSTEMS} systems. Delete some first. Nothing has been changed.`,
  );

/** How a file's system stands to those here, and which of them it is a later save of. */
function compare({ system, stamp }: Stamped, here: readonly Stamped[]): { merged: Merged; older?: SystemRecord } {
  if (here.some((own) => own.stamp === stamp || own.system.earlier.includes(stamp))) return { merged: 'unchanged' };
  const older = here.find((own) => system.earlier.includes(own.stamp));
  if (older) return { merged: 'updated', older: older.system };
  const earlier = new Set(system.earlier);
  return { merged: here.some((own) => own.system.earlier.some((each) => earlier.has(each))) ? 'copied' : 'added' };
}

/** The player must be able to tell it from another of that name. */
function nameBeside(others: readonly Stamped[], name: string): string {
  if (!others.some(({ system }) => system.name === name)) return name;
  return name.slice(0, MOST_NAME_LENGTH - MARK.length).replace(/\p{Cs}$/u, '') + MARK;
}

/** No edit is ever overwritten: a system is replaced only by a later save of itself. */
export async function mergeSystems(
  store: Store,
  player: string,
  systems: readonly SystemRecord[],
  pause: Pause,
): Promise<OpenedTally> {
  if (systems.length > 2 * MOST_SYSTEMS) throw tooMany();
  async function look(): Promise<Stamped[]> {
    const here: Stamped[] = [];
    for (const system of await systemsOf(store, player)) {
      here.push(stamped(system));
      await pause();
    }
    return here;
  }
  const [before, theirs] = [await look(), [] as Stamped[]];
  let adding = 0;
  for (const system of systems) {
    theirs.push(stamped(system));
    if (['added', 'copied'].includes(compare(theirs.at(-1) as Stamped, before).merged)) adding++;
    await pause();
  }
  if (adding > 0 && before.length + adding > MOST_SYSTEMS) throw tooMany();

  async function merge(saved: Stamped, here: readonly Stamped[]): Promise<Merged | null> {
    await pause();
    const { merged, older } = compare(saved, here);
    if (merged === 'unchanged') return merged;
    const others = here.filter(({ system }) => system !== older);
    const system = { ...saved.system, name: nameBeside(others, saved.system.name) };
    if (older) {
      const later = { ...system, system_id: older.system_id, version: older.version + 1 };
      return (await store.systems.replace(later)) ? merged : null;
    }
    const known = new Set(here.map((own) => own.system.system_id));
    const system_id = await freeId(system.system_id, player, known, (id) => store.systems.ownerOf(id));
    return (await store.systems.create(player, { ...system, system_id })) ? merged : null;
  }

  return mergeEach(theirs, { look, merge });
}
