import { setTimeout as sleep } from 'node:timers/promises';

interface Waiting<Item, Result> {
  readonly item: Item;
  resolve(result: Result): void;
  reject(error: unknown): void;
}

const LARGEST_BATCH = 200;
/** A batch of several shows that more are coming, so the next one gathers for this long. */
const GATHERING_MS = 5;

/**
 * Gathers what is asked while the last batch is being done, so that under load many moves share one sync of the disk.
 * `doBatch` gives one result for each item. If it throws, all of them fail.
 */
export function batched<Item, Result>(
  doBatch: (items: readonly Item[]) => Promise<Result[]>,
): (item: Item) => Promise<Result> {
  const queue: Waiting<Item, Result>[] = [];
  let busy = false;

  async function drain(): Promise<void> {
    const batch = queue.splice(0, LARGEST_BATCH);
    try {
      const results = await doBatch(batch.map(({ item }) => item));
      for (const [index, { resolve }] of batch.entries()) resolve(results[index] as Result);
    } catch (error) {
      for (const { reject } of batch) reject(error);
    }
    if (batch.length > 1 && queue.length < LARGEST_BATCH) await sleep(GATHERING_MS);
    busy = queue.length > 0;
    if (busy) setImmediate(drain);
  }

  return (item) =>
    new Promise((resolve, reject) => {
      queue.push({ item, resolve, reject });
      if (!busy) setImmediate(drain);
      busy = true;
    });
}
