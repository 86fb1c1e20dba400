import type { Strategies, TaskRunner, ThreadPool } from '@tenace/runtime';
import type { LaneName, RobotQueue } from '@tenace/runtime/queue';
import type { Log } from '@tenace/table';
import { RELEASE } from './release.ts';

export interface Thinking {
  /** This machine's threads. */
  readonly pools: Readonly<Record<LaneName, ThreadPool>>;
  /** Those threads, or the queue in front of them. */
  readonly lanes: Readonly<Record<LaneName, TaskRunner>>;
  readonly strategies: Strategies;
  readonly queue?: RobotQueue;
}

interface Places {
  readonly robotUrl?: string;
  readonly databaseUrl?: string;
}

/** Where a server's robots think: here, on workers that share its database, or at a robot service. */
export async function arrangeThinking({ robotUrl, databaseUrl }: Places, log: Log): Promise<Thinking> {
  const { lanePools, localStrategies, remoteStrategies } = await import('@tenace/runtime');
  const pools = lanePools();
  const local = localStrategies(pools.table);
  const remote = robotUrl === undefined ? undefined : remoteStrategies(robotUrl, local);
  if (databaseUrl === undefined) return { pools, lanes: pools, strategies: remote ?? local };
  const { queuedStrategies, RobotQueue } = await import('@tenace/runtime/queue');
  const queue = new RobotQueue(pools, { databaseUrl, release: RELEASE, log });
  return { pools, lanes: queue.lanes, strategies: remote ?? queuedStrategies(queue.lanes.table, pools.table), queue };
}
