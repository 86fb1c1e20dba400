import { type Call, displayCall, type Hand, validateCall } from '@tenace/domain';
import {
  type ConditionResult,
  type HandContext,
  IsCondition,
  NotCondition,
  OrCondition,
  RangeCondition,
} from '@tenace/rules';
import type { Candidate } from './candidates.ts';
import { handContext } from './hand-facts.ts';
import { type Situation, type Systems, turnOf } from './situation.ts';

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
  const label = target === 1 ? term.fact.label.replace(/^([\w-]+ )??(\w+)s\b/, '$1$2') : term.fact.label;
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

const named = (call: Call): string => (call === 'X' ? 'Double' : call === 'XX' ? 'Redouble' : displayCall(call));

const withPurpose = (sentence: string, { description }: Candidate): string =>
  description ? `${sentence} ${description}` : sentence;

/** Why the system does not make this call with this hand: what the hand lacks, or which better rule came first. */
export function whyNot(systems: Systems, situation: Situation, hand: Hand, call: Call): string {
  const verdict = validateCall(situation.auction, call);
  if (!verdict.valid) return verdict.error;
  const turn = turnOf(systems, situation);
  const context = handContext(hand);
  const chosen = turn.choose(context);
  if (chosen.call === call) return withPurpose(`${named(call)} is the system's call.`, chosen);
  if (call === 'Pass' && turn.at.isForced) return 'Partner has forced, so you may not pass.';
  if (call === 'Pass' && turn.at.isInArtificialBid)
    return 'The last bid is artificial, and a pass would leave you to play there.';
  const rules = turn.candidates.filter((candidate) => candidate.call === call);
  if (rules.length === 0) return `The system gives ${named(call)} no meaning here.`;
  const shortfalls = nearest(rules.map((rule) => shortfallsOf(rule.needs.evaluate(context), context)));
  if (shortfalls.length === 0)
    return withPurpose(`${named(chosen.call)} comes before ${named(call)} with this hand.`, chosen);
  return shortfalls
    .toSorted((a, b) => b.distance - a.distance)
    .filter(({ fact }, index, all) => !fact || all.findIndex((other) => other.fact === fact) === index)
    .slice(0, 2)
    .map(
      ({ needs, have }, index) =>
        `${index === 0 ? named(call) : 'It also'} needs ${needs}${have === undefined ? '' : `; you have ${have}`}.`,
    )
    .join(' ');
}
