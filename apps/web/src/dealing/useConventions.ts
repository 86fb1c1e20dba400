import type { ConventionName } from '@tenace/authoring/dealing';
import { builtInSystem, type SystemSource } from '@tenace/domain';
import { useReply } from '../api/useReply.ts';
import { useJob } from '../systems/editor-worker/useJob.ts';

export interface Conventions {
  readonly system: SystemSource | undefined;
  /** Missing until they are known. */
  readonly conventions: readonly ConventionName[] | undefined;
  readonly fault: string | undefined;
}

/** The conventions of a system that is given by its files, or by the id of a built-in one or of one of the player's. */
export function useConventions(given: SystemSource): Conventions {
  const known = typeof given === 'string' ? builtInSystem(given) : given;
  const own = useReply('getSystem', typeof given === 'string' && !known ? { system_id: given } : null);
  const system = known ?? own.reply?.files;
  const { output, error, isStale } = useJob('conventions', system ? { system } : null);
  return { system, conventions: isStale ? undefined : output, fault: own.error?.message ?? error };
}
