// What the check of a lesson's board finds. The page imports this file, so it loads no solver.
import { bySeat, type Card, formatDeal, type Move, parseDeal, sortCards } from '@tenace/domain';
import type { LessonBoard } from '@tenace/lessons';

/** Pairs of cards that change places. */
export type Swap = readonly (readonly [Card, Card])[];

export type Remedy = { readonly text: string } & (
  | { readonly kind: 'accept'; readonly step: number; readonly moves: readonly Move[] }
  | { readonly kind: 'swap'; readonly swap: Swap }
);

export interface LessonFinding {
  readonly kind: /** The system would make another call. */
    | 'off-system'
    /** On what the pupil can see, another card is clearly better than an answer. */
    | 'not-best'
    /** On what the pupil can see, a card that is marked wrong is as good as any. */
    | 'as-good'
    /** As the cards lie, a card that is marked wrong succeeds too. */
    | 'also-succeeds'
    /** As the cards lie, the lesson's line fails where another card succeeds. */
    | 'fails'
    /** The position is too hard to work out within the effort allowed. */
    | 'unchecked';
  /** How many calls and cards of the script come before it. */
  readonly step: number;
  /** The system's call, or the cards that rival the lesson's. */
  readonly moves: readonly Move[];
  readonly text: string;
  readonly remedy?: Remedy;
}

/** The cards change places in the script too. */
export function withSwap(board: LessonBoard, swap: Swap): LessonBoard {
  const places = new Map(swap.flatMap(([one, other]) => [[one, other] as const, [other, one] as const]));
  const exchanged = (card: Card): Card => places.get(card) ?? card;
  const deal = parseDeal(board.deal);
  return {
    ...board,
    deal: formatDeal(bySeat((seat) => sortCards(deal[seat].map(exchanged)))),
    play: board.play.map(exchanged),
  };
}

export function withRemedy(board: LessonBoard, remedy: Remedy): LessonBoard {
  if (remedy.kind === 'swap') return withSwap(board, remedy.swap);
  const questions = board.questions.map((question) =>
    question.step === remedy.step
      ? { ...question, accept: [...new Set([...question.accept, ...remedy.moves])] }
      : question,
  );
  return { ...board, questions };
}
