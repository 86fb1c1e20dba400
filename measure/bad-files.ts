// The time, the memory and the errors of `tenace convert` on bad files of just under 20 MB.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { MOST_FILE_BYTES } from '@tenace/formats';
import { PROGRAM } from './running.ts';

const DEAL = 'N:AKQJ.T98.765.432 T98.765.432.AKQJ 765.432.AKQJ.T98 432.AKQJ.T98.765';
const PBN = `[Board "1"]\n[Deal "${DEAL}"]\n`;
const LIN = 'md|3SAKQJT98765432,HAKQJT98765432,DAKQJT98765432|';

/** How each starts, and what then fills it. */
const FILES: Readonly<Record<string, readonly [string, string]>> = {
  'PBN, a line of passes': [`${PBN}[Auction "N"]\n`, 'Pass '],
  'PBN, a pass on each line': [`${PBN}[Auction "N"]\n`, 'Pass\r\n'],
  'PBN, an unclosed comment': [`${PBN}{`, 'a\n'],
  'PBN, empty boards': ['', '[Board "1"]\n[Deal ""]\n\n'],
  'PBN, empty boards unspaced': ['', '[Deal ""]\n'],
  'PBN, notes': [PBN, '[Note ""]\n\n'],
  'Bare deals': ['', 'N:.\n'],
  'LIN, passes': [LIN, 'mb|p|'],
  'LIN, empty boards': ['', 'md||'],
  'Links with no deal': ['', '?lin=\n'],
  'A link that runs on': ['?lin=', '|\n'],
  'JSON, a list of nothing': ['[{"a":1}', ',{}'],
  'JSON, empty lines': ['{"a":1}', '\n'],
  'JSON, bad lines': ['{"a":1}', '\n{'],
};

const PRINT_PEAK = "data:text/javascript,process.on('exit', () => console.error(process.resourceUsage().maxRSS))";

const folder = mkdtempSync(join(tmpdir(), 'tenace-'));
try {
  for (const [name, [start, filling]] of Object.entries(FILES)) {
    const file = join(folder, 'bad');
    writeFileSync(file, start + filling.repeat((MOST_FILE_BYTES - start.length) / filling.length));
    const began = performance.now();
    const args = ['--import', PRINT_PEAK, PROGRAM, 'convert', file, '--to', 'json'];
    const { status, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8', timeout: 60_000 });
    const errors = stderr.trim().split('\n');
    const megabytes = Math.round(Number(errors.pop()) / 1000);
    const seconds = ((performance.now() - began) / 1000).toFixed(1);
    console.log(`${name.padEnd(28)} status ${status}, ${seconds} s, ${megabytes} MB, ${errors.length} lines of errors`);
    if (status !== 1) process.exitCode = 1;
  }
} finally {
  rmSync(folder, { recursive: true });
}
