import { fileURLToPath } from 'node:url';
import { FALLBACKS, type Fallback } from '@tenace/domain';
import type { Server } from '@tenace/server';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { renderUnicodeCompact } from 'uqr';
import { example, wholeNumber } from '../options/common.ts';
import { type DatabaseFlags, withDatabaseOptions } from '../options/database.ts';
import { type HostingFlags, hostingFrom, withHostingOptions } from '../options/hosting.ts';
import { tuneGarbageCollection } from '../serve/garbage.ts';
import { closeOnSignal } from '../serve/serving.ts';
import { arrangeThinking } from '../serve/thinking.ts';

interface ServeOptions extends HostingFlags, DatabaseFlags {
  readonly robotUrl?: string;
  readonly robotTimeout: number;
  readonly robotFallback: Fallback;
}

function httpUrl(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : null;
  if (url && /^https?:$/.test(url.protocol) && !url.username && !url.password) return text;
  throw new InvalidArgumentError('It must be an http or https URL with no user name, as in http://127.0.0.1:5214.');
}

function announce({ url, networkUrls }: Server): void {
  console.log(`Tenace is at ${url}`);
  const [first] = networkUrls;
  if (!first) return;
  console.log(`On a tablet, open ${networkUrls.join(' or ')} or scan this:`);
  console.log(renderUnicodeCompact(first, { border: 2 }));
}

async function serve(options: ServeOptions): Promise<void> {
  tuneGarbageCollection();
  const { startServer } = await import('@tenace/server');
  const hosting = await hostingFrom(options);
  const { pools, runners, strategies, queue } = await arrangeThinking(options, hosting.log);
  const server = await startServer({
    ...hosting,
    dataFolder: options.data,
    databaseUrl: options.databaseUrl,
    // The build puts the page beside the program.
    pageFolder: fileURLToPath(new URL('web', import.meta.url)),
    runners,
    robots: {
      strategies,
      fallback: options.robotFallback === 'baseline' ? strategies.baseline : null,
      timeoutMs: options.robotTimeout,
    },
  });
  closeOnSignal(server, ...(queue ? [queue] : []), ...Object.values(pools));
  // Only now: a database that the server refuses is left untouched.
  await queue?.start();
  announce(options.publicUrl ? { ...server, networkUrls: [options.publicUrl.origin] } : server);
}

export function serveCommand(program: Command): void {
  withDatabaseOptions(withHostingOptions(program.command('serve')))
    .description('Serve the game and print its URL.')
    .option('--robot-url <url>', 'a robot service, to think for the searching levels', httpUrl)
    .option('--robot-timeout <ms>', 'how long a robot may take over a move', wholeNumber(1, 3_600_000), 5000)
    .addOption(
      new Option('--robot-fallback <kind>', 'what moves when a robot fails').choices(FALLBACKS).default('baseline'),
    )
    .addHelpText('after', example('tenace serve --host 0.0.0.0 --port 8080'))
    .action(serve);
}
