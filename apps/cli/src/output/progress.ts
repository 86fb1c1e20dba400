import { Presets, SingleBar } from 'cli-progress';

export interface Progress {
  advance(): void;
  /** Writes a result to standard output, clear of the bar. */
  print(text: string): void;
  stop(): void;
}

/** A bar on standard error, drawn only on a terminal. */
export function progressBar(total: number, unit: string): Progress {
  if (!process.stderr.isTTY) return { advance: () => {}, print: console.log, stop: () => {} };
  const format = `{bar} {value}/{total} ${unit}, {eta_formatted} left`;
  const bar = new SingleBar(
    { format, clearOnComplete: true, forceRedraw: true, linewrap: true },
    Presets.shades_classic,
  );
  bar.start(total, 0);
  const print = (text: string): void => {
    process.stderr.cursorTo(0);
    process.stderr.clearLine(0);
    console.log(text);
    bar.render();
  };
  return { advance: () => bar.increment(), print, stop: () => bar.stop() };
}
