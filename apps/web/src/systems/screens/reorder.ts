import type { RuleLine } from '@tenace/authoring';

/**
 * The priority that moves a rule past its neighbour, in a list with the highest first; `step` is −1 for up. Rules that
 * share the neighbour's priority are passed with it, and no other is.
 */
export function priorityPast(priorities: readonly number[], index: number, step: 1 | -1): number {
  const neighbour = priorities[index + step] as number;
  const gaps = priorities.map((priority) => (neighbour - priority) * step).filter((gap) => gap > 0);
  return neighbour - step * Math.min(1, ...gaps.map((gap) => (gap > 1 ? 1 : gap / 2)));
}

/** The same, written in the neighbour's band where it has one: past `describe + 5` comes `describe + 6`. */
export function priorityBeside(
  rules: readonly Pick<RuleLine, 'priority' | 'band'>[],
  index: number,
  step: 1 | -1,
): number | string {
  const priority = priorityPast(
    rules.map((rule) => rule.priority),
    index,
    step,
  );
  const neighbour = rules[index + step];
  const [, name, added = '0'] = /^(.+?)([+-]\d+)?$/.exec(neighbour?.band?.replaceAll(' ', '') ?? '') ?? [];
  const offset = Number(added) + priority - (neighbour?.priority ?? 0);
  if (!name || !Number.isInteger(offset)) return priority;
  return offset === 0 ? name : `${name} ${offset < 0 ? '-' : '+'} ${Math.abs(offset)}`;
}
