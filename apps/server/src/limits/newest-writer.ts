import type { Writable } from 'node:stream';

/**
 * Writes each newer version to the stream. While the reader is behind, only the newest is kept, to be written when they
 * catch up: each is a whole state, so they miss nothing that they need, and cost no more however slow they are.
 */
export function newestWriter<Item extends { readonly version: number }>(
  stream: Writable,
  textOf: (item: Item) => string,
): (item: Item) => void {
  let newest = -1;
  let unsent: Item | null = null;

  function flush(): void {
    if (!unsent || stream.writableNeedDrain || stream.writableEnded) return;
    stream.write(textOf(unsent));
    unsent = null;
  }

  stream.on('drain', flush);
  return (item) => {
    if (item.version <= newest) return;
    [newest, unsent] = [item.version, item];
    flush();
  };
}
