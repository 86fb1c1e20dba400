import type { Command } from 'commander';
import { example } from '../options.ts';
import { RELEASE } from '../release.ts';
import { type RobotOptions, startResponder, withRobotOptions } from '../robot-options.ts';
import { type AddressOptions, closeOnSignal, withAddressOptions } from '../serving.ts';

interface ServiceOptions extends RobotOptions, AddressOptions {
  readonly databaseUrl?: string;
}

async function answerOverHttp(options: ServiceOptions): Promise<void> {
  const { startRobotService } = await import('@tenace/robot-service');
  const { pino } = await import('pino');
  const { responder, pool } = await startResponder(options);
  const service = await startRobotService({
    host: options.host,
    port: options.port,
    responder,
    log: pino(process.stderr),
  });
  closeOnSignal(service, pool);
  console.log(`The robot service is at ${service.url}`);
}

async function takeJobs(databaseUrl: string, { threads, think, samples }: RobotOptions): Promise<void> {
  const { lanePools } = await import('@tenace/runtime');
  const { startRobotWorker } = await import('@tenace/runtime/queue');
  const { pino } = await import('pino');
  const pools = lanePools(threads);
  const effort = { thinkMs: think, samples };
  const worker = await startRobotWorker({ databaseUrl, release: RELEASE, log: pino(process.stderr), pools, effort });
  closeOnSignal(worker, ...Object.values(pools));
  console.log('The robot service is taking jobs from the queue.');
}

export function robotServiceCommand(program: Command): void {
  withRobotOptions(withAddressOptions(program.command('robot-service'), 5214))
    .description('Answer requests for a call or a card over HTTP, and print the URL.')
    .option('--database-url <url>', 'take jobs from the queue in this PostgreSQL database instead')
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
