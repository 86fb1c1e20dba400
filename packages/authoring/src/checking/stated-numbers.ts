import { HAND_FACTS } from '@tenace/bidding';
import { RangeCondition, type RuleCondition } from '@tenace/rules';
import type { Sample } from './samples.ts';

// The numbers in a rule's description, such as "12–14", "10+ points" or "five spades", held against the rule.

interface Claim {
  /** As it is written. */
  readonly words: string;
  /** `points` is any way of counting them. */
  readonly unit: string;
  readonly min: number | undefined;
  readonly max: number | undefined;
}

const SPELLED: readonly string[] = 'two three four five six seven eight'.split(' ');
const NUMBER = `\\d{1,2}|${SPELLED.join('|')}`;
const MORE = '\\+| or more';
const LESS = ' or fewer| or less';
const CLAIM = new RegExp(
  `(?<![\\w–+-])(?:(?<before>at least|at most|up to|exactly|more than|fewer than|less than|under|over) )?` +
    `(?<from>${NUMBER})(?:(?: ?[-–] ?| to )(?<to>${NUMBER})|(?<after>${MORE}|${LESS}))?(?![\\w♠♥♦♣]|[-–]\\d)` +
    `(?: (?<unit>hcp|high-card points|points|pts|spades|hearts|diamonds|clubs)\\b(?<last>${MORE}|${LESS})?)?`,
  'gi',
);

/** What follows one of these words is about another hand, is denied, or is only one of the cases. */
const NOT_PROMISED =
  /\b(asks?|asking|bid|pass|den(y|ies)|no|not|never|without|unless|if|may|usually|about|partner|opener|responder|opposite|their|combined|together)\b/i;
const ALTERNATIVE = /\b(or(?! (more|fewer|less|better))|either)\b/i;

/** A range without a unit that reaches this far is not a suit's length, nor a step of key cards. */
const FEWEST_BARE_POINTS = 9;

const numberIn = (word: string): number => (/\d/.test(word) ? Number(word) : SPELLED.indexOf(word.toLowerCase()) + 2);

function boundsIn(from: number, to: number | undefined, qualifier: string, isLength: boolean): [number?, number?] {
  if (to !== undefined) return [from, to];
  if (/more than|over/.test(qualifier)) return [from + 1];
  if (/than|under/.test(qualifier)) return [undefined, from - 1];
  if (/most|up to|fewer|less/.test(qualifier)) return [undefined, from];
  // "Five spades" is how players say five or more.
  return qualifier === 'exactly' || (qualifier === '' && !isLength) ? [from, from] : [from];
}

function claimsIn(description: string): Claim[] {
  const sentences = description.split(/[.;:]/).filter((sentence) => !ALTERNATIVE.test(sentence));
  return sentences.flatMap((sentence) =>
    [...sentence.matchAll(CLAIM)].flatMap((match): Claim[] => {
      const { before, from = '', to, after, unit: named, last } = match.groups ?? {};
      const unit = named?.toLowerCase().replace('high-card points', 'hcp').replace('pts', 'points') ?? 'points';
      const qualifier = (before ?? after ?? last ?? '').toLowerCase();
      const [min, max] = boundsIn(numberIn(from), to ? numberIn(to) : undefined, qualifier, !/hcp|points/.test(unit));
      const isPoints = (to ?? after) !== undefined && (max ?? min ?? 0) >= FEWEST_BARE_POINTS;
      const isPromise = (named || isPoints) && !NOT_PROMISED.test(sentence.slice(0, match.index));
      return isPromise ? [{ words: match[0], unit, min, max }] : [];
    }),
  );
}

const slotOf = (name: string): number => HAND_FACTS.findIndex((fact) => fact.name === name);

const rangesIn = (condition: RuleCondition): RangeCondition[] =>
  condition instanceof RangeCondition ? [condition] : condition.children.flatMap(rangesIn);

/** The limits that a condition sets on one fact in so many words. */
function limitsOf(condition: RuleCondition, name: string): [number, number] {
  if (condition instanceof RangeCondition) {
    const [{ fact, times } = { fact: undefined, times: 0 }, other] = condition.terms;
    return fact?.name === name && times === 1 && !other ? [condition.min, condition.max] : [-Infinity, Infinity];
  }
  const isWhole = condition.kind === 'all' || condition.kind === 'named';
  const limits = isWhole ? condition.children.map((child) => limitsOf(child, name)) : [];
  return [Math.max(...limits.map(([min]) => min)), Math.min(...limits.map(([, max]) => max))];
}

/** "Points" are whichever kinds the rule counts. */
function measuresOf(unit: string, needs: RuleCondition): string[] {
  if (unit !== 'points') return [unit];
  const counted = rangesIn(needs).flatMap(({ facts }) => facts.map(({ name }) => name));
  const kinds = counted.filter((name) => /^hcp$|points$/.test(name));
  return kinds.length > 0 ? kinds : ['hcp'];
}

function disagreement(
  { min, max }: Claim,
  name: string,
  needs: RuleCondition,
  hands: readonly Sample[],
): string | undefined {
  const { label } = HAND_FACTS[slotOf(name)] ?? { label: name };
  const [least, most] = limitsOf(needs, name);
  if (min !== undefined && min < least) return `it needs at least ${least} ${label}`;
  if (max !== undefined && max > most) return `it allows at most ${most} ${label}`;
  const values = hands.map(({ context }) => context.values[slotOf(name)] as number);
  const outside = values.find((value) => value < (min ?? 0) || value > (max ?? Infinity));
  return outside === undefined ? undefined : `it takes a hand with ${outside} ${label}`;
}

/** Each number that the rule belies, in words. `hands` are some on which it applies. */
export function wrongNumbers(description: string, needs: RuleCondition, hands: () => readonly Sample[]): string[] {
  return claimsIn(description).flatMap((claim) => {
    const faults = measuresOf(claim.unit, needs).map((name) => disagreement(claim, name, needs, hands()));
    return faults.every(Boolean) ? `says “${claim.words}”, but ${faults[0]}` : [];
  });
}
