// A question about a card, judged on what the pupil can see.
import { type Card, displayCard, holdingOf, rankValue, suitOf } from '@tenace/domain';
import { boardAt, type LessonBoard, type Point, pointAwaited } from '@tenace/lessons';
import { equalsOf, isAgreedLead, isOpeningLead, type Knowledge } from '@tenace/robots';
import type { Limit } from '@tenace/solver';
import { type Stakes, weighCard } from '../review/verdict.ts';
import { comparison, playWords } from '../words.ts';
import type { LessonFinding } from './findings.ts';
import { onlyPostpones } from './postponing.ts';

export interface WeighedQuestion {
  readonly step: number;
  readonly due: Card;
  readonly findings: readonly LessonFinding[];
  /** The cards that the lesson calls wrong and that ought to fail. */
  readonly mistakes: readonly Card[];
}

const HIGHEST_SPOT = 9;

export const cardsWords = (cards: readonly Card[]): string =>
  `the ${new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(cards.map(displayCard))}`;

/** A defender's choice among equals or small cards, or of the card to lead from a suit, tells partner something. */
function isMatterOfAgreement(known: Knowledge, card: Card, answers: readonly Card[]): boolean {
  if (known.declaring) return false;
  const isAgreed = (lead: Card): boolean =>
    isAgreedLead(lead, holdingOf(known.held, suitOf(lead)), known.contract.strain, known.carding);
  const differsInMeaning = (answer: Card): boolean =>
    isOpeningLead(known)
      ? isAgreed(answer) && !isAgreed(card)
      : equalsOf(known, answer).includes(card) || Math.max(rankValue(answer), rankValue(card)) <= HIGHEST_SPOT;
  return answers.some((answer) => suitOf(answer) === suitOf(card) && differsInMeaning(answer));
}

export const unchecked = (step: number): LessonFinding => ({
  kind: 'unchecked',
  step,
  moves: [],
  text: 'This position is too hard to work out in full, so it has not been checked.',
});

/** `tricks` is what the lesson's line achieves. */
export function weighQuestion(
  board: LessonBoard,
  step: number,
  stakes: Stakes,
  tricks: number,
  limit: Limit,
): WeighedQuestion {
  const state = boardAt(board, step);
  const point = pointAwaited(board, state) as Point;
  const answers = [point.due, ...point.accepted] as [Card, ...Card[]];
  const [due] = answers;
  const weighing = weighCard(state, due, stakes, limit);
  const { known, evaluation, best } = weighing;
  if (equalsOf(known, due).length === known.legal.length) return { step, due, findings: [], mistakes: [] };
  if (!weighing.isTried) return { step, due, findings: [unchecked(step)], mistakes: [] };

  const accepting = (moves: Card[]): Pick<LessonFinding, 'remedy'> => ({
    remedy: { kind: 'accept', step, moves, text: `Accept ${cardsWords(moves)} too` },
  });
  const poor = answers.find((answer) => weighing.isClearlyBetter(best, answer));
  if (poor) {
    const reason = comparison(known, evaluation, best, poor);
    const text = `On what the pupil can see, ${playWords(known, poor)} is not best. ${reason}`;
    const offer = !answers.includes(best) && accepting([best]);
    return { step, due, findings: [{ kind: 'not-best', step, moves: [best], text, ...offer }], mistakes: [] };
  }

  const wrong = known.legal.filter(
    (card) =>
      !answers.includes(card) &&
      !isMatterOfAgreement(known, card, answers) &&
      (weighing.isClearlyBetter(due, card) || !onlyPostpones(state, known, card, due, tricks)),
  );
  // A lead that breaks the agreements is no rival, however well its suit does.
  const isProper = (card: Card): boolean =>
    !isOpeningLead(known) ||
    isAgreedLead(card, holdingOf(known.held, suitOf(card)), known.contract.strain, known.carding);
  const level = wrong.filter((card) => weighing.isAsGoodAsAny(card) && !weighing.isClearlyBetter(due, card));
  const moves = level.filter(isProper);
  const text = `On what the pupil can see, ${cardsWords(moves)} is as good as ${cardsWords([due])}, but is marked wrong.`;
  const findings: LessonFinding[] =
    moves.length > 0 ? [{ kind: 'as-good', step, moves, text, ...accepting(moves) }] : [];
  return { step, due, findings, mistakes: wrong.filter((card) => !level.includes(card)) };
}
