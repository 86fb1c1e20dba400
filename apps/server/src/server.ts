import { randomUUID } from 'node:crypto';
import { Application, type ApplicationOptions } from '@tenace/app';
import { listen, urlsOf } from '@tenace/http';
import {
  type DatabaseOptions,
  finishDeletions,
  OwningServers,
  openDatabase,
  PlayerStore,
  SqlJobLeases,
  sqlStore,
} from '@tenace/store-sql';
import { answeringBuiltInsHere, byWorkKind, warmUpBidding } from '@tenace/tasks';
import { Failover } from './cluster/failover.ts';
import { type AppOptions, buildApp } from './http/app.ts';
import { GivingWay } from './limits/giving-way.ts';

export interface ServerOptions
  extends AppOptions,
    Omit<DatabaseOptions, 'log' | 'onTrouble'>,
    Pick<ApplicationOptions, 'runners' | 'robots'> {
  readonly port: number;
  /** The pause between failover's rounds. */
  readonly roundMs?: number;
}

export interface Server {
  readonly url: string;
  /** Where other devices can open it. */
  readonly networkUrls: readonly string[];
  close(): Promise<void>;
}

export async function startServer(options: ServerOptions): Promise<Server> {
  // Damage does not mend itself, and most queries do not meet it, so it is remembered.
  let isDamaged = false;
  const onTrouble = ({ code }: { readonly code: string }): void => {
    isDamaged ||= code === 'database-damaged';
  };
  const db = await openDatabase({ ...options, onTrouble });
  const name = randomUUID();
  const leases = new SqlJobLeases(db, name);
  const runners = byWorkKind((kind) => answeringBuiltInsHere(options.runners[kind]));
  const givingWay = new GivingWay();
  const robots = givingWay.ofBaseline(options.robots);
  const application = new Application({ ...options, store: sqlStore(db, name), runners, robots, leases });
  const failover = new Failover({ ...options, name, application, owners: new OwningServers(db, name), leases });
  const app = await buildApp({ application, db, players: new PlayerStore(db), isDamaged: () => isDamaged }, options);
  app.server.on('connection', () => givingWay.noteConnection());

  async function close(): Promise<void> {
    // A request that waits on a review would hold up the rest, but one that waits on a robot gets its move.
    application.stopAnalysis();
    await app.close();
    await application.stop();
    await failover.stop();
    await db.destroy();
  }

  try {
    // A database that cannot be written can still be read, and the failure is logged.
    await finishDeletions(db).catch(() => {});
    warmUpBidding();
    const { local, network } = urlsOf(options.host, await listen(app, options.host, options.port));
    await failover.start();
    return { url: local, networkUrls: network, close };
  } catch (error) {
    await close();
    throw error;
  }
}
