import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

export const PROGRAM = join(import.meta.dirname, '../../../dist/tenace.js');

/** A folder that is removed when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'tenace-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Starts the built program, and ends it with the test. */
function launch(args, program) {
  const child = spawn(process.execPath, [program, ...args]);
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) {
    child[name].setEncoding('utf8').on('data', (text) => {
      output[name] += text;
    });
  }
  const ended = once(child, 'close').then(([status]) => status);
  const stop = (signal = 'SIGKILL') => {
    child.kill(signal);
    return ended;
  };
  onTestFinished(() => stop());
  return { child, output, ended, stop };
}

export async function runTenace(args, input = '') {
  const { child, output, ended } = launch(args, PROGRAM);
  child.stdin.end(input);
  return { status: await ended, ...output };
}

/** Starts a worker, and waits until it takes jobs. */
export async function startWorker(databaseUrl, ...args) {
  const worker = launch(['robot-service', '--database-url', databaseUrl, ...args], PROGRAM);
  await Promise.race([once(worker.child.stdout, 'data'), worker.ended]);
  return worker;
}

/** Starts a command that serves, and waits for its URL. */
export async function startTenace(args, program = PROGRAM) {
  const { child, output, ended, stop } = launch(args, program);
  const url = await new Promise((resolve, reject) => {
    child.stdout.on('data', () => {
      const [found] = /http:\S+(?=\s)/.exec(output.stdout) ?? [];
      if (found) resolve(found);
    });
    ended.then(() => reject(new Error(output.stderr)));
  });
  return { url, output, stop, pid: child.pid };
}
