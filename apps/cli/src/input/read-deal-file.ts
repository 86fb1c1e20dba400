import { createReadStream } from 'node:fs';
import { decodeText, InputError } from '@tenace/domain';
import { checkFileSize } from '@tenace/formats';
import { fileError } from '@tenace/node';

/** The text of a file, or of standard input for `-`. Reading stops as soon as there is too much. */
export async function readDealFile(file: string): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of file === '-' ? process.stdin : createReadStream(file, { highWaterMark: 1 << 20 })) {
      size += chunk.length;
      checkFileSize(size);
      chunks.push(chunk);
    }
  } catch (error) {
    throw error instanceof InputError ? error : fileError('read', file, error);
  }
  return decodeText(Buffer.concat(chunks));
}
