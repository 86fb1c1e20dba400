import type { Seat, TableView } from '@tenace/domain';
import { type Picture, pictureOf } from './arithmetic.ts';
import { type Question, questionsOn } from './questions.ts';
import { certainReasons, likelyReasons, outReasons } from './reasons.ts';
import { seenFrom } from './seen.ts';
import { type Shown, shownBy, suggestionsFrom } from './suggestions.ts';

export interface CountedHand extends Picture {
  readonly seat: Seat;
}

export interface Account {
  /** From the person's left. */
  readonly hands: CountedHand[];
  readonly reasons: string[];
}

export interface Count {
  /** From the cards alone. */
  readonly certain: Account;
  /** From the calls too. It always lies within what is certain. */
  readonly suggested: Account;
  readonly questions: Question[];
}

/** What is known of the hidden hands. `meanings` has one for each call. */
export function countHands(view: TableView, meanings: readonly Shown[]): Count {
  const seen = seenFrom(view);
  const suggestions = suggestionsFrom(seen, meanings);
  const hands = seen.hidden.map((seat) => ({
    seat,
    certain: pictureOf(seen, seat),
    likely: pictureOf(seen, seat, suggestions.kept),
    usual: shownBy(seen, meanings, seat).usual,
  }));
  return {
    certain: {
      hands: hands.map(({ seat, certain }) => ({ seat, ...certain })),
      reasons: [...hands.flatMap(({ seat, certain }) => certainReasons(seen, seat, certain)), ...outReasons(seen)],
    },
    suggested: {
      hands: hands.map(({ seat, likely }) => ({ seat, ...likely })),
      reasons: hands.flatMap((hand) => likelyReasons(seen, hand.seat, { ...hand, suggestions })),
    },
    questions: questionsOn(seen, new Map(hands.map(({ seat, certain }) => [seat, certain]))),
  };
}
