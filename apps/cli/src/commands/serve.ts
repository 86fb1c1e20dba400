import { fileURLToPath } from 'node:url';
import type { Server } from '@tenace/server';
import { type Command, Option } from 'commander';
import envPaths from 'env-paths';
import { renderUnicodeCompact } from 'uqr';
import { example, wholeNumber } from '../options.ts';

interface ServeOptions {
  readonly port: number;
  readonly host: string;
  readonly data: string;
  readonly robotTimeout: number;
  readonly robotFallback: 'baseline' | 'random';
}

function announce({ url, networkUrls }: Server): void {
  console.log(`Tenace is at ${url}`);
  const [first] = networkUrls;
  if (!first) return;
  console.log(`On a tablet, open ${networkUrls.join(' or ')} or scan this:`);
  console.log(renderUnicodeCompact(first, { border: 2 }));
}

async function serve(options: ServeOptions): Promise<void> {
  const { startServer } = await import('@tenace/server');
  const { BaselineBotStrategy } = await import('@tenace/robots');
  const { ThreadPool } = await import('@tenace/runtime');
  const { pino } = await import('pino');
  const baseline = new BaselineBotStrategy();
  const pool = new ThreadPool();
  const server = await startServer({
    host: options.host,
    port: options.port,
    dataFolder: options.data,
    // The build puts the page beside the program.
    pageFolder: fileURLToPath(new URL('web', import.meta.url)),
    log: pino(process.stderr),
    pool,
    robots: {
      strategies: { baseline },
      fallback: options.robotFallback === 'baseline' ? baseline : null,
      timeoutMs: options.robotTimeout,
    },
  });
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => server.close().then(() => pool.close()));
  announce(server);
}

export function serveCommand(program: Command): void {
  program
    .command('serve')
    .description('Serve the game and print its URL.')
    .option('--port <number>', 'the port to listen on; 0 picks a free one', wholeNumber(0, 65535), 5213)
    .option('--host <address>', 'the address to listen on; 0.0.0.0 lets a tablet in', '127.0.0.1')
    .option('--data <folder>', 'where games are kept', envPaths('tenace', { suffix: '' }).data)
    .option('--robot-timeout <ms>', 'how long a robot may take over a move', wholeNumber(1, 3_600_000), 5000)
    .addOption(
      new Option('--robot-fallback <kind>', 'what moves when a robot fails')
        .choices(['baseline', 'random'])
        .default('baseline'),
    )
    .addHelpText('after', example('tenace serve --host 0.0.0.0 --port 8080'))
    .action(serve);
}
