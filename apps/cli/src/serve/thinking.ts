import type { ThreadPool } from '@tenace/node';
import type { RobotQueue } from '@tenace/node/queue';
import type { Log } from '@tenace/table';
import type { Strategies, TaskRunner, WorkKind } from '@tenace/tasks';
import { RELEASE } from '../release.ts';

export interface Thinking {
  /** This machine's threads. */
  readonly pools: Readonly<Record<WorkKind, ThreadPool>>;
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
  const { remoteStrategies, threadPools } = await import('@tenace/node');
  const { localStrategies } = await import('@tenace/tasks');
  const pools = threadPools();
  const local = localStrategies(pools.table);
  const remote = robotUrl === undefined ? undefined : remoteStrategies(robotUrl, local);
  if (databaseUrl === undefined) return { pools, runners: pools, strategies: remote ?? local };
  const { queuedStrategies, RobotQueue } = await import('@tenace/node/queue');
  const queue = new RobotQueue(pools, { databaseUrl, release: RELEASE, log });
  return {
    pools,
    runners: queue.runners,
    strategies: remote ?? queuedStrategies(queue.runners.table, pools.table),
    queue,
  };
}
