export const percentile = (values: readonly number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? Number.NaN;

export function reportWaits(name: string, waits: readonly number[]): void {
  const at = (share: number): string => `${percentile(waits, share).toFixed(0)} ms`;
  console.log(`${name}: median ${at(0.5)}, 99th percentile ${at(0.99)}, longest ${at(1)}, of ${waits.length}`);
}
