import type { Call } from '@tenace/domain';
import { NEVER, type RuleCondition } from '@tenace/rules';
import type { AuctionValues } from '../inference/freezing.ts';
import type { BiddingRule } from '../packs/bidding-rule.ts';
import { matchesPattern } from '../packs/call-notation.ts';
import type { Standpoint } from './standpoint.ts';

/** What one call would mean at a turn, if a person made it and no rule does. */
export interface CallReading {
  readonly call: Call;
  readonly rule: BiddingRule;
  readonly needs: RuleCondition;
}

/** Those of the `readings` that apply at this turn, in their order. */
export function readingsAt(readings: readonly BiddingRule[], at: Standpoint, values: AuctionValues): CallReading[] {
  const found: CallReading[] = [];
  for (const rule of readings) {
    const { patterns, reads } = rule.outcome;
    if (patterns.length > 0 && !patterns.some((each) => matchesPattern(each, at))) continue;
    const needs = rule.freeze(values);
    if (needs !== NEVER) for (const call of reads?.(at) ?? []) found.push({ call, rule, needs });
  }
  return found;
}
