const LONGEST_RUN_MS = 10;

/** To be awaited between steps of long work. */
export type Pause = () => Promise<void> | undefined;

/** A pause that lets moves be answered whenever the work has run for a while, and otherwise costs next to nothing. */
export function pauses(): Pause {
  let since = performance.now();
  return () => {
    if (performance.now() - since < LONGEST_RUN_MS) return undefined;
    return new Promise((resolve) => setTimeout(resolve)).then(() => {
      since = performance.now();
    });
  };
}
