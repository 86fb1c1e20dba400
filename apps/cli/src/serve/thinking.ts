import type { ThreadPools } from '@tenace/node';
import type { RobotQueue } from '@tenace/node/queue';
import type { Log } from '@tenace/table';
import type { Strategies, TaskRunner, WorkKind } from '@tenace/tasks';
import { RELEASE } from '../release.ts';

export interface Thinking {
  /** This machine's threads. */
  readonly pools: ThreadPools;
  /** Those threads, or the queue in front of them. */
  readonly runners: Readonly<Record<WorkKind, TaskRunner>>;
  readonly strategies: Strategies;
  readonly queue?: RobotQueue;
}

interface Places {
  readonly robotUrl?: string;
  readonly databaseUrl?: string;
}

/** Where a server's robots think: here, on workers that share its database, or at a robot service. */
export async function arrangeThinking({ robotUrl, databaseUrl }: Places, log: Log): Promise<Thinking> {
  const { remoteStrategies, runnersOn, threadPools } = await import('@tenace/node');
  const { localStrategies } = await import('@tenace/tasks');
  const pools = threadPools();
  const here = runnersOn(pools);
  const { table } = here;
  const local = localStrategies(table);
  const remote = robotUrl === undefined ? undefined : remoteStrategies(robotUrl, local);
  if (databaseUrl === undefined) return { pools, runners: here, strategies: remote ?? local };
  const { queuedStrategies, RobotQueue } = await import('@tenace/node/queue');
  const queue = new RobotQueue(here, { databaseUrl, release: RELEASE, log });
  return {
    pools,
    // Of a table's work, only the robots' cards go to workers.
    runners: { ...queue.runners, table },
    strategies: remote ?? queuedStrategies(queue.runners.table, table),
    queue,
  };
}
