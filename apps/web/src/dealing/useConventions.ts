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

/** The conventions of a built-in system, or of one of the player's. */
export function useConventions(system_id: string): Conventions {
  const builtIn = builtInSystem(system_id);
  const own = useReply('getSystem', builtIn ? null : { system_id });
  const system = builtIn ?? own.reply?.files;
  const { output, error, isStale } = useJob('conventions', system ? { system } : null);
  return { system, conventions: isStale ? undefined : output, fault: own.error?.message ?? error };
}
