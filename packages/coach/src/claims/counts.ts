/** Four hands, as sixteen masks at `4 * seat + suit`. */
export type Hands = readonly number[];

/** No trumps, like a suit that has gone, has nothing in it. */
export const at = (values: readonly number[], index: number): number => values[index] ?? 0;

export function changed(values: readonly number[], index: number, by: number): number[] {
  const copy = values.slice();
  copy[index] = at(values, index) + by;
  return copy;
}
