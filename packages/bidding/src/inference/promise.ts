import type { Candidate } from '../auction/candidates.ts';
import type { MadeCall } from '../auction/made-call.ts';
import { isReadAsMeant, optionsAt } from '../auction/options.ts';
import { ANY_HAND, type HandSet } from './hand-set.ts';
import { narrow, sift } from './narrowing.ts';

// Partner and the rules take a call at its word, as the book has it. Its promise is wider, since it must also hold
// every hand with which judgement can have made this call or an earlier one.

export interface Promised {
  readonly hands: HandSet;
  /** The options by which judgement can have chosen the call. */
  readonly options: readonly Candidate[];
}

const PROMISES = new WeakMap<MadeCall, Promised>();

function workOut(made: MadeCall): Promised {
  const { call, turn } = made;
  const last = turn.at.last('me') as MadeCall | undefined;
  const before = last ? promiseOf(last).hands : ANY_HAND;
  let { hands } = made;
  if (before !== turn.at.hands('me')) hands = hands.with(sift(before, turn.candidates, call).hands);
  const options: Candidate[] = [];
  for (const option of optionsAt(turn.we.system, turn.at, turn.values(), call)) {
    const judged = isReadAsMeant(option, made) ? narrow(before, option.needs) : undefined;
    if (!judged || judged.isEmpty) continue;
    options.push(option);
    hands = hands.with(judged);
  }
  return { hands, options };
}

export function promiseOf(made: MadeCall): Promised {
  const promised = PROMISES.get(made) ?? workOut(made);
  PROMISES.set(made, promised);
  return promised;
}
