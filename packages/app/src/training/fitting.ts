// Which problems can be put to a player, and in which systems.
import { parseDeal, type Side } from '@tenace/domain';
import { loadProblem, type Problem, type ProblemEntry } from '@tenace/problems';
import type { NamedSystem } from '@tenace/table';
import type { Context } from '../services.ts';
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

async function* holdingInOwn(context: Context, own: NamedSystem, ids: readonly string[]): AsyncGenerator<Fit> {
  for (let from = 0; from < ids.length; from += CHECKED_AT_ONCE) {
    const problems = (await Promise.all(ids.slice(from, from + CHECKED_AT_ONCE).map(loadProblem))) as Problem[];
    const turns = problems.map(({ deal, dealer, vul, auction, acceptable, natural, systems }) => ({
      dealer,
      vul,
      auction,
      hand: parseDeal(deal).S,
      calls: [...acceptable, natural] as Problem['auction'],
      systems,
    }));
    const holding = await runWithin(context.threads, 'holdingSystems', { own: own.source, turns }, SYSTEM_ANSWER);
    for (const [index, { id }] of problems.entries()) {
      const theirs = holding[index];
      if (theirs) yield { id, systems: { NS: own, EW: await namedSystem(context, theirs) } };
    }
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
