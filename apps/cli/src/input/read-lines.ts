import { decodeText, encodingOf } from '@tenace/domain';

const LINE_FEED = 0x0a;

/** A stream's lines, in batches as they arrive, so that both a person typing and a huge file are served. */
export async function* lineBatches(stream: AsyncIterable<Buffer>): AsyncGenerator<string[]> {
  let waiting: Buffer[] = [];
  let isUtf16: boolean | undefined;
  for await (const chunk of stream) {
    isUtf16 ??= encodingOf(chunk).startsWith('UTF-16');
    // In UTF-16 this byte may be half of any character, so such input is read whole.
    const end = isUtf16 ? -1 : chunk.lastIndexOf(LINE_FEED);
    if (end >= 0) {
      yield decodeText(Buffer.concat([...waiting, chunk.subarray(0, end + 1)]))
        .split('\n')
        .slice(0, -1);
      waiting = [];
    }
    waiting.push(chunk.subarray(end + 1));
  }
  yield decodeText(Buffer.concat(waiting)).split('\n');
}
