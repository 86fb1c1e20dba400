/**
 * The priority that moves a rule past its neighbour, in a list with the highest first; `step` is −1 for up. Rules that
 * share the neighbour's priority are passed with it, and no other is.
 */
export function priorityPast(priorities: readonly number[], index: number, step: 1 | -1): number {
  const neighbour = priorities[index + step] as number;
  const gaps = priorities.map((priority) => (neighbour - priority) * step).filter((gap) => gap > 0);
  return neighbour - step * Math.min(1, ...gaps.map((gap) => (gap > 1 ? 1 : gap / 2)));
}
