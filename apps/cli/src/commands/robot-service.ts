import type { Command } from 'commander';
import { example } from '../options.ts';
import { type RobotOptions, startResponder, withRobotOptions } from '../robot-options.ts';
import { type AddressOptions, closeOnSignal, withAddressOptions } from '../serving.ts';

async function robotService(options: RobotOptions & AddressOptions): Promise<void> {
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

export function robotServiceCommand(program: Command): void {
  withRobotOptions(withAddressOptions(program.command('robot-service'), 5214))
    .description('Answer requests for a call or a card over HTTP, and print the URL.')
    .addHelpText('after', example('tenace robot-service --port 5214', 'tenace serve --robot-url http://127.0.0.1:5214'))
    .action(robotService);
}
