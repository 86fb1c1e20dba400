import { bySide, type Card, legalCards } from '@tenace/domain';
import { boardAt, checkScript, type Lesson, type LessonBoard } from '@tenace/lessons';
import { effortOf, type Limit, untilStopped } from '@tenace/solver';
import type { Stakes } from '../review/verdict.ts';
import { capitalised } from '../words.ts';
import { callFindings, keepsToSystems } from './calls.ts';
import type { LessonFinding } from './findings.ts';
import { cardsWords, unchecked, type WeighedQuestion, weighQuestion } from './question.ts';
import { type Aim, type Aims, aimsOf, lessonsLine, lineWith, reaches } from './success.ts';
import { findSwap } from './swaps.ts';

export interface LessonBoardToCheck extends Pick<Lesson, 'systems' | 'scoring'> {
  readonly board: LessonBoard;
}

/** For the real layout at one question, and for all of a board's swaps. */
const NODES = { layout: 5_000_000, swaps: 12_000_000 } as const;

/** A question's wrong cards, by how they fare as the cards lie. */
interface Tried extends WeighedQuestion {
  readonly succeeding: readonly Card[];
  /** Any that reach what the lesson's line misses. */
  readonly better: readonly Card[];
}

function tryMistakes(board: LessonBoard, question: WeighedQuestion, aims: Aims, limit: Limit): Tried {
  const { step, due, mistakes } = question;
  const effort = effortOf(NODES.layout, limit);
  const reaching = (cards: readonly Card[], { tricks }: Aim): Card[] =>
    cards.filter((card) => reaches(board, lineWith(board, step, card), tricks, effort));
  const tried = untilStopped(() => {
    // If the lesson's own card still reaches it, the line goes wrong later.
    const isLostHere = aims.missed && reaching([due], aims.missed).length === 0;
    const better = aims.missed && isLostHere ? reaching(legalCards(boardAt(board, step)), aims.missed) : [];
    return { ...question, better, succeeding: reaching(mistakes, aims.achieved) };
  });
  return tried ?? { ...question, findings: [...question.findings, unchecked(step)], succeeding: [], better: [] };
}

/** Whether a layout keeps the script and the bidding, with the lesson's line succeeding and no new mistake doing so. */
type SwapTest = (swapped: LessonBoard, at: Tried, mustFail: readonly Card[], aim: Aim) => boolean;

function layoutFinding(board: LessonBoard, question: Tried, aims: Aims, test: SwapTest): LessonFinding[] {
  const { step, due, better, succeeding } = question;
  const isFailing = better.length > 0;
  const [moves, aim] = isFailing ? [better, aims.missed as Aim] : [succeeding, aims.achieved];
  if (moves.length === 0) return [];
  // A swap may also raise the lesson's line, and leave the wrong cards where they were.
  const [mustFail, targets] = isFailing ? [[], [aim]] : [moves, aims.missed ? [aims.missed, aim] : [aim]];
  const remedy = untilStopped(() =>
    findSwap(board, step, (swapped) => targets.some((target) => test(swapped, question, mustFail, target))),
  );
  const said = isFailing
    ? `As the cards lie, ${cardsWords(moves)} ${aim.words}, and the lesson's line with ${cardsWords([due])} does not.`
    : `${capitalised(cardsWords(moves))} is marked wrong, but as the cards lie it ${aim.words} too.`;
  const text = remedy ? said : `${said} No small swap of the hidden cards was found that mends this.`;
  return [{ kind: isFailing ? 'fails' : 'also-succeeds', step, moves, text, ...(remedy && { remedy }) }];
}

function cardFindings(board: LessonBoard, stakes: Stakes, offSystem: readonly number[], limit: Limit): LessonFinding[] {
  const steps = board.questions.map(({ step }) => step).filter((step) => step >= board.auction.length);
  if (steps.length === 0) return [];
  const aims = untilStopped(() => aimsOf(board, stakes.scoring, effortOf(NODES.layout, limit)));
  if (!aims) return steps.map(unchecked);
  const questions = steps.map((step) =>
    tryMistakes(board, weighQuestion(board, step, stakes, aims.achieved.tricks, limit), aims, limit),
  );
  const faulty = questions.filter(({ better, succeeding }) => better.length + succeeding.length > 0);

  return questions.flatMap((question) => {
    const effort = effortOf(NODES.swaps / Math.max(1, faulty.length), limit);
    const test: SwapTest = (swapped, at, mustFail, { tricks }) => {
      const succeeds = (step: number, card: Card): boolean =>
        reaches(swapped, lineWith(swapped, step, card), tricks, effort);
      return (
        keepsToSystems(swapped, stakes.systems, offSystem) &&
        !mustFail.some((card) => succeeds(at.step, card)) &&
        reaches(swapped, lessonsLine(swapped), tricks, effort) &&
        questions.every(
          ({ step, due, mistakes, succeeding }) =>
            // The line must not come to rest on a slip that the script makes the opponents play.
            (succeeds(step, due) || !reaches(board, lineWith(board, step, due), tricks, effort)) &&
            !mistakes.some((card) => !succeeding.includes(card) && succeeds(step, card)),
        )
      );
    };
    return [...question.findings, ...layoutFinding(board, question, aims, test)];
  });
}

/**
 * What a teacher should know of a board before setting it, in the script's order. The effort is counted in the solver's
 * nodes, so a board always gives the same findings. Throws an InputError for a script that cannot be played.
 */
export function checkLessonBoard({ board, systems, scoring }: LessonBoardToCheck, limit: Limit = {}): LessonFinding[] {
  checkScript(board);
  const stakes = { scoring, systems: bySide((side) => systems[side].source) };
  const calls = callFindings(board, stakes.systems);
  const offSystem = calls.map(({ step }) => step);
  return [...calls, ...cardFindings(board, stakes, offSystem, limit)].sort((a, b) => a.step - b.step);
}
