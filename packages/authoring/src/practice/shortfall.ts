import { type HandContext, NotCondition, RangeCondition, type RuleCondition } from '@tenace/rules';

function outsideRange(range: RangeCondition, hand: HandContext, toFail: boolean): number {
  const total = range.total(hand);
  return Math.max(
    0,
    toFail ? Math.min(total - range.min, range.max - total) + 1 : Math.max(range.min - total, total - range.max),
  );
}

/** How far a hand is from meeting a condition, or with `toFail` from failing it, in points and cards. 0 if it does. */
export function shortfall(condition: RuleCondition, hand: HandContext, toFail: boolean = false): number {
  if (condition instanceof RangeCondition) return outsideRange(condition, hand, toFail);
  if (condition instanceof NotCondition) return shortfall(condition.child, hand, !toFail);
  const { kind, children } = condition;
  if (kind !== 'all' && kind !== 'any' && kind !== 'named') return Number(condition.compile()(hand) === toFail);
  const needsEvery = (kind === 'any') === toFail;
  let far = needsEvery ? 0 : Infinity;
  for (const child of children) {
    const part = shortfall(child, hand, toFail);
    far = needsEvery ? far + part : Math.min(far, part);
    if (far === 0 && !needsEvery) break;
  }
  return far;
}
