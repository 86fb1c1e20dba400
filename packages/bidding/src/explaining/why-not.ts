import { type Call, type Hand, validateCall } from '@tenace/domain';
import {
  type ConditionResult,
  type HandContext,
  IsCondition,
  NotCondition,
  OrCondition,
  RangeCondition,
} from '@tenace/rules';
import { type Situation, type Systems, turnOf } from '../auction/situation.ts';
import { type HandFact, handContext } from '../facts/hand-facts.ts';
import { type Objection, objectionText } from './objection.ts';

interface Shortfall {
  readonly needs: string;
  readonly have?: number;
  /** The fact that falls short, when it is a single one. */
  readonly fact?: string;
  /** How far off the hand is: 1 for each point or card. */
  readonly distance: number;
}

const distanceOf = (shortfalls: readonly Shortfall[]): number =>
  shortfalls.reduce((sum, each) => sum + each.distance, 0);

function rangeShortfall(condition: RangeCondition, hand: HandContext): Shortfall {
  const { terms, min, max } = condition;
  // A player counts texture as part of the points, so it moves the target instead.
  const counted = terms.length > 1 ? terms.filter((term) => term.fact.name !== 'texture') : terms;
  const total = condition.total(hand);
  const distance = Math.max(min - total, total - max);
  const [term] = counted;
  if (term?.fact.name === 'texture') return { needs: 'more aces and tens', distance };
  if (!term || counted.length > 1 || Math.abs(term.times) !== 1) return { needs: condition.describe(), distance };
  const have = hand.values[term.fact.slot] as number;
  const target = have + term.times * ((total < min ? min : max) - total);
  const limit = min === max ? 'exactly ' : target < have ? 'at most ' : '';
  const label = target === 1 ? (term.fact as HandFact).one : term.fact.label;
  return { needs: `${limit}${target} ${label}`, have, fact: term.fact.name, distance };
}

/** What stands between the hand and the condition, by the shortest way. */
function shortfallsOf({ condition, matched, children }: ConditionResult, hand: HandContext): Shortfall[] {
  if (matched) return [];
  if (condition instanceof RangeCondition) return [rangeShortfall(condition, hand)];
  if (condition instanceof IsCondition) return [{ needs: condition.describe(), distance: 2 }];
  if (condition instanceof NotCondition)
    return [{ needs: `something other than ${condition.child.describe()}`, distance: 2 }];
  const parts = children.map((child) => shortfallsOf(child, hand));
  return condition instanceof OrCondition ? nearest(parts) : parts.flat();
}

const nearest = (ways: readonly Shortfall[][]): Shortfall[] =>
  ways.toSorted((a, b) => distanceOf(a) - distanceOf(b))[0] ?? [];

/** Why the system does not make this call with this hand: what the hand lacks, or which better rule came first. */
export function objectionTo(systems: Systems, situation: Situation, hand: Hand, call: Call): Objection {
  const verdict = validateCall(situation.auction, call);
  if (!verdict.valid) return { code: 'illegal', call, error: verdict.error };
  const turn = turnOf(systems, situation);
  const context = handContext(hand);
  const chosen = turn.choose(context);
  if (chosen.call === call) return { code: 'none', call, purpose: chosen.description };
  if (call === 'Pass' && turn.at.isForced) return { code: 'forced', call };
  if (call === 'Pass' && turn.at.isInArtificialBid) return { code: 'artificial', call };
  const rules = turn.candidates.filter((candidate) => candidate.call === call);
  if (rules.length === 0) return { code: 'no-meaning', call };
  const shortfalls = nearest(rules.map((rule) => shortfallsOf(rule.needs.evaluate(context), context)));
  if (shortfalls.length === 0) return { code: 'outranked', call, by: chosen.call, purpose: chosen.description };
  const lacks = shortfalls
    .toSorted((a, b) => b.distance - a.distance)
    .filter(({ fact }, index, all) => !fact || all.findIndex((other) => other.fact === fact) === index)
    .slice(0, 2)
    .map(({ needs, have }) => ({ needs, have }));
  return { code: 'falls-short', call, lacks };
}

export const whyNot = (systems: Systems, situation: Situation, hand: Hand, call: Call): string =>
  objectionText(objectionTo(systems, situation, hand, call));
