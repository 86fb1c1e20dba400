import { once } from 'node:events';
import {
  closeSync,
  createReadStream,
  existsSync,
  fsyncSync,
  openSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { InputError } from '@tenace/domain';
import { fileError, onFile } from '@tenace/node';
import { lineBatches } from '../input/read-lines.ts';

type Write = (text: string) => Promise<void>;

async function print(text: string): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, 'drain');
}

function refuseToReplace(file: string): void {
  if (existsSync(file)) throw new InputError(`${JSON.stringify(file)} exists already. Give the backup a new name.`);
}

/** The file gets its name only once it is whole and on the disk, and only its owner may read it. `-` is standard output. */
export async function writeNewFile<Result>(file: string, produce: (write: Write) => Promise<Result>): Promise<Result> {
  if (file === '-') return produce(print);
  refuseToReplace(file);
  const partial = `${file}.${process.pid}.partial`;
  const descriptor = onFile('write', file, () => openSync(partial, 'wx', 0o600));
  try {
    const result = await produce(async (text) => onFile('write', file, () => writeFileSync(descriptor, text)))
      .then((produced) => {
        onFile('write', file, () => fsyncSync(descriptor));
        return produced;
      })
      .finally(() => closeSync(descriptor));
    refuseToReplace(file);
    onFile('write', file, () => renameSync(partial, file));
    return result;
  } finally {
    rmSync(partial, { force: true });
  }
}

/** `-` is standard input. */
export async function* linesOfFile(file: string): AsyncGenerator<string[]> {
  try {
    yield* lineBatches(file === '-' ? process.stdin : createReadStream(file));
  } catch (error) {
    throw fileError('read', file, error);
  }
}
