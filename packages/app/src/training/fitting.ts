// Which problems can be put to a player, and in which systems.
import { parseDeal, type Side } from '@tenace/domain';
import { loadProblem, type Problem, type ProblemEntry } from '@tenace/problems';
import type { NamedSystem } from '@tenace/table';
import { LRUCache } from 'lru-cache';
import type { Context } from '../services.ts';
import { hexDigest } from '../shared/digest.ts';
import { runWithin, SYSTEM_ANSWER } from '../shared/time-limits.ts';
import { namedSystem } from '../systems/named-system.ts';

const CHECKED_AT_ONCE = 4;

export interface Fit {
  readonly id: string;
  readonly systems: Readonly<Record<Side, NamedSystem>>;
}

/** False when the index alone shows that a bidding problem does not hold in the player's system. */
export const mayHold = ({ skill, systems }: ProblemEntry, { source }: NamedSystem): boolean =>
  skill !== 'bidding' || typeof source !== 'string' || systems.includes(source);

async function holdingSystems(
  { threads }: Context,
  own: NamedSystem,
  ids: readonly string[],
): Promise<(string | null)[]> {
  const problems = (await Promise.all(ids.map(loadProblem))) as Problem[];
  const turns = problems.map(({ deal, dealer, vul, auction, acceptable, natural, systems }) => {
    const calls = [...acceptable, natural] as Problem['auction'];
    return { dealer, vul, auction, hand: parseDeal(deal).S, calls, systems };
  });
  return runWithin(threads, 'holdingSystems', { own: own.source, turns }, SYSTEM_ANSWER);
}

/** By the hash of a player's system, then by problem. Those that do not hold would otherwise be checked again each time. */
const CHECKED = new LRUCache<string, Map<string, string | null>>({ max: 200, memoMethod: () => new Map() });

async function* holdingInOwn(context: Context, own: NamedSystem, ids: readonly string[]): AsyncGenerator<Fit> {
  if (ids.length === 0) return;
  const checked = CHECKED.memo(hexDigest(JSON.stringify(own.source)));
  for (const [index, id] of ids.entries()) {
    if (!checked.has(id)) {
      const next = ids.slice(index, index + CHECKED_AT_ONCE);
      for (const [place, found] of (await holdingSystems(context, own, next)).entries())
        checked.set(next[place] as string, found);
    }
    const theirs = checked.get(id);
    if (theirs) yield { id, systems: { NS: own, EW: await namedSystem(context, theirs) } };
  }
}

/**
 * In their order, but for bidding problems that do not hold in the player's system. A problem in play keeps the system
 * in which it was proven, since its answer rests on what those calls showed.
 */
export async function* fitting(
  context: Context,
  own: NamedSystem,
  entries: readonly ProblemEntry[],
): AsyncGenerator<Fit> {
  const { source } = own;
  const toCheck: string[] = [];
  for (const entry of entries.filter((each) => mayHold(each, own))) {
    const { id, skill, systems } = entry;
    if (skill === 'bidding' && typeof source !== 'string') {
      toCheck.push(id);
      continue;
    }
    yield* holdingInOwn(context, own, toCheck.splice(0));
    const both = await namedSystem(context, systems.find((each) => each === source) ?? systems[0]);
    yield { id, systems: { NS: both, EW: both } };
  }
  yield* holdingInOwn(context, own, toCheck);
}
