import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { setTimeout as delay } from 'node:timers/promises';
import { InputError, quoted } from '@tenace/domain';
import { split } from 'shlex';

const LONGEST_REPLY = 1_000_000;
const GRACE_MS = 1000;

/** On Windows a backslash is part of a path, and escapes nothing. */
export function wordsOf(command: string, platform: string = process.platform): string[] {
  try {
    if (platform !== 'win32') return split(command);
    return split(command.replaceAll('\\', '\0')).map((word) => word.replaceAll('\0', '\\'));
  } catch {
    throw new InputError(`The command ${quoted(command)} has a quote or a backslash left open.`);
  }
}

/** A program that answers each line with a line. Its faults are InputErrors that continue "The program …". */
export class LineProcess {
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #output: AsyncIterator<string>;
  /** How it ended, as a clause. */
  readonly #ended: Promise<string>;
  #unread = '';
  #lastWords = '';

  /** The command is split like a shell line, but no shell runs it. */
  constructor(command: string) {
    const [program, ...args] = wordsOf(command);
    if (!program) throw new InputError('The command is empty.');
    const child = spawn(program, args);
    this.#child = child;
    this.#output = child.stdout.setEncoding('utf8')[Symbol.asyncIterator]();
    child.stderr.setEncoding('utf8').on('data', (text: string) => {
      this.#lastWords = (this.#lastWords + text).slice(-1000);
    });
    // A broken pipe shows as the end of its output.
    child.stdin.on('error', () => {});
    this.#ended = new Promise((resolve) => {
      child.on('error', ({ code }: NodeJS.ErrnoException) => {
        const cause = code === 'ENOENT' ? 'there is no program or pack' : `the system refused (${code}) to run`;
        resolve(`could not start: ${cause} ${quoted(program)}.`);
      });
      child.on('close', (status, signal) => resolve(`ended without a reply (${signal ?? `status ${status}`}).`));
    });
  }

  async ask(line: string, timeoutMs: number): Promise<string> {
    this.#child.stdin.write(`${line}\n`);
    let timer: NodeJS.Timeout | undefined;
    const silence = new Promise<never>((_, reject) => {
      const fault = (): void => reject(this.#fault(`gave no reply in ${timeoutMs} ms. Does it flush each line?`));
      timer = setTimeout(fault, timeoutMs);
    });
    return Promise.race([this.#nextLine(), silence]).finally(() => clearTimeout(timer));
  }

  async close(): Promise<void> {
    this.#child.stdin.end();
    await Promise.race([this.#ended, delay(GRACE_MS, undefined, { ref: false })]);
    this.#child.kill('SIGKILL');
    // A process that it started may still hold the pipes.
    for (const pipe of this.#child.stdio) pipe?.destroy();
  }

  async #nextLine(): Promise<string> {
    while (!this.#unread.includes('\n')) {
      if (this.#unread.length > LONGEST_REPLY) throw this.#fault('wrote a megabyte without ending the line.');
      const { done, value } = await this.#output.next();
      if (done) throw this.#fault(await this.#ended);
      this.#unread += value;
    }
    const line = this.#unread.slice(0, this.#unread.indexOf('\n'));
    this.#unread = this.#unread.slice(line.length + 1);
    return line.trim();
  }

  #fault(clause: string): InputError {
    const said = this.#lastWords.trim().split('\n').at(-1);
    return new InputError(said ? `${clause} Its last message was ${JSON.stringify(said.slice(0, 200))}.` : clause);
  }
}
