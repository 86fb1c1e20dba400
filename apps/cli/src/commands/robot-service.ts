import type { Command } from 'commander';
import { example } from '../options/common.ts';
import { withDatabaseUrl } from '../options/database.ts';
import { type RobotOptions, startResponder, withRobotOptions } from '../options/robots.ts';
import { RELEASE } from '../release.ts';
import { type AddressOptions, closeOnSignal, startLog, withAddressOptions } from '../serve/serving.ts';

interface ServiceOptions extends RobotOptions, AddressOptions {
  readonly databaseUrl?: string;
}

async function answerOverHttp(options: ServiceOptions): Promise<void> {
  const { startRobotService } = await import('@tenace/robot-service');
  const { responder, pool } = await startResponder(options);
  const service = await startRobotService({
    host: options.host,
    port: options.port,
    responder,
    log: await startLog(),
  });
  closeOnSignal(service, pool);
  console.log(`The robot service is at ${service.url}`);
}

async function takeJobs(databaseUrl: string, { threads, think, samples }: RobotOptions): Promise<void> {
  const { threadPools } = await import('@tenace/node');
  const { startRobotWorker } = await import('@tenace/node/queue');
  const pools = threadPools(threads);
  const effort = { thinkMs: think, samples };
  const worker = await startRobotWorker({ databaseUrl, release: RELEASE, log: await startLog(), pools, effort });
  closeOnSignal(worker, ...Object.values(pools));
  console.log('The robot service is taking jobs from the queue.');
}

export function robotServiceCommand(program: Command): void {
  const command = withRobotOptions(withAddressOptions(program.command('robot-service'), 5214));
  withDatabaseUrl(command, 'take jobs from the queue in this PostgreSQL database instead', 'port')
    .description('Answer requests for a call or a card over HTTP, and print the URL.')
    .addHelpText(
      'after',
      example(
        'tenace robot-service --port 5214',
        'tenace serve --robot-url http://127.0.0.1:5214',
        'tenace robot-service --database-url postgres://tenace@db.example/tenace',
      ),
    )
    .action((options: ServiceOptions) =>
      options.databaseUrl === undefined ? answerOverHttp(options) : takeJobs(options.databaseUrl, options),
    );
}
