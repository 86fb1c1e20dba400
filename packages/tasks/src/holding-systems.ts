import { holdsUnder } from '@tenace/bidding';
import type { SystemSource } from '@tenace/domain';
import { systemsOf } from '@tenace/robots';

export interface HoldingJob {
  readonly own: SystemSource;
  readonly turns: readonly (Parameters<typeof holdsUnder>[2] & {
    /** The built-in systems in which its answer was proven. */
    readonly systems: readonly string[];
  })[];
}

/** For each bidding problem, a system in which it was proven and from which the player's own does not differ there. */
export const holdingSystems = ({ own, turns }: HoldingJob): (string | null)[] =>
  turns.map(({ systems, ...turn }) => {
    const holdsAgainst = (EW: string): boolean =>
      holdsUnder(systemsOf({ systems: { NS: own, EW } }), systemsOf({ systems: { NS: EW, EW } }), turn);
    return systems.find(holdsAgainst) ?? null;
  });
