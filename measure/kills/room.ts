import { setTimeout as sleep } from 'node:timers/promises';
import { Cluster } from '../../test/postgres/cluster.ts';
import { Running } from '../running.ts';

export const KINDS = ['server', 'worker', 'database'] as const;

export interface Machine {
  readonly kind: (typeof KINDS)[number];
  readonly program?: Running;
  /** A server's, which changes with each start. */
  url?: string;
  up: boolean;
  /** Ends the requests to a server that is taken out of use. */
  inUse: AbortController;
}

const TICK_MS = 50;
const START_ATTEMPTS = 100;

/** Servers, workers and their database, all on loopback. */
export class Room {
  readonly machines: readonly Machine[];
  readonly databaseUrl: string;
  /** A clock that runs only while the database and a server are up. */
  serviceMs: number = 0;
  readonly #cluster: Cluster;
  readonly #clock: NodeJS.Timeout;

  private constructor(cluster: Cluster, databaseUrl: string, servers: number, workers: number) {
    const machine = (kind: Machine['kind'], args: string): Machine => ({
      kind,
      program: new Running(args.split(' '), databaseUrl),
      up: false,
      inUse: new AbortController(),
    });
    this.#cluster = cluster;
    this.databaseUrl = databaseUrl;
    this.machines = [
      { kind: 'database', up: true, inUse: new AbortController() },
      ...Array.from({ length: servers }, () => machine('server', 'serve --port 0')),
      // How well the robots play is not in question.
      ...Array.from({ length: workers }, () => machine('worker', 'robot-service --threads 1 --samples 2')),
    ];
    let last = performance.now();
    this.#clock = setInterval(() => {
      const now = performance.now();
      if (this.up('database').length > 0 && this.up('server').length > 0) this.serviceMs += now - last;
      last = now;
    }, TICK_MS);
  }

  /** All start at once, on an empty database. */
  static async open(servers: number, workers: number): Promise<Room> {
    const cluster = await Cluster.create({ durable: true });
    const room = new Room(cluster, await cluster.freshDatabase(), servers, workers);
    await Promise.all(room.machines.filter(({ up }) => !up).map((machine) => room.start(machine, 1)));
    return room;
  }

  up(kind: Machine['kind']): Machine[] {
    return this.machines.filter((machine) => machine.up && machine.kind === kind);
  }

  async kill(machine: Machine): Promise<void> {
    machine.up = false;
    await (machine.program ? machine.program.stop() : this.#cluster.kill());
  }

  /** Its connections stay open and silent, as when a machine loses power. */
  freeze(machine: Machine): void {
    machine.up = false;
    machine.program?.signal('SIGSTOP');
    machine.inUse.abort();
  }

  /** Nothing starts while the database is down, so this tries again as a supervisor would. */
  async start(machine: Machine, attempts: number = START_ATTEMPTS): Promise<void> {
    try {
      if (!machine.program) await this.#cluster.start();
      else if (machine.kind === 'server') machine.url = await machine.program.serve();
      else await machine.program.start();
      machine.up = true;
    } catch (error) {
      if (attempts <= 1) throw error;
      do await sleep(100);
      while (machine.program && this.up('database').length === 0);
      await this.start(machine, attempts - 1);
    }
  }

  async close(): Promise<void> {
    clearInterval(this.#clock);
    await Promise.all(this.machines.map(({ program }) => program?.stop()));
    await this.#cluster.remove();
  }
}
