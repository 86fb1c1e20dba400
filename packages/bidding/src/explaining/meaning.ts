import { isBid, strainOf, trumpsOf } from '@tenace/domain';
import type { MadeCall } from '../auction/made-call.ts';
import type { Forcing } from '../auction/standpoint.ts';
import { promiseOf } from '../inference/promise.ts';
import { promisedRanges, type Ranges, usualRanges } from '../inference/usual.ts';
import { meaningTexts } from './meaning-text.ts';

/**
 * What a call shows, together with the same player's earlier calls. It never depends on the hand. `hcp` and `lengths`
 * are the promise: true of every hand with which a robot makes the call.
 */
export interface Meaning extends Ranges {
  /** One reason and the usual ranges. */
  readonly text: string;
  readonly usual: Ranges;
  /** The promise in words. */
  readonly promise: string;
  /** Every reason for the call, the likeliest first. */
  readonly reasons: readonly string[];
  readonly alert: boolean;
  readonly forcing: Forcing;
  /** The ids of the rules that can make the call, or that read it; none when the system gives it no meaning. */
  readonly rules: readonly string[];
}

const MEANINGS = new WeakMap<MadeCall, Meaning>();

function workOut(made: MadeCall): Meaning {
  const { call, alert, forcing, hands, turn } = made;
  const named = (isBid(call) && !alert && trumpsOf(strainOf(call))) || undefined;
  const { hands: possible, options } = promiseOf(made);
  const promised = promisedRanges(possible);
  const usual = usualRanges(hands, turn.at.othersThan('me'), named);
  const rules = [...new Set([...made.rules, ...options.map(({ outcome }) => outcome.source)])];
  const { text, promise, reasons } = meaningTexts(made, promised, usual);
  return { text, promise, reasons, ...promised, usual, alert, forcing, rules };
}

export function meaningOf(made: MadeCall): Meaning {
  const meaning = MEANINGS.get(made) ?? workOut(made);
  MEANINGS.set(made, meaning);
  return meaning;
}
