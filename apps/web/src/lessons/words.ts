import type { LessonAnswer, LessonResult } from '@tenace/api';
import { displayOutcome, displaySigned, parseContract, scoreFor, sideOf } from '@tenace/domain';
import { displayMove } from '@tenace/lessons';

/** The score is that of the pupil's side. */
export function resultWords({ contract, declarer, tricks, score_ns, seat }: LessonResult): string {
  const terms = parseContract(contract);
  if (!terms || !declarer || tricks === null) return 'Passed out';
  return `${displayOutcome({ ...terms, declarer }, tricks)}, ${displaySigned(scoreFor(sideOf(seat), score_ns))}`;
}

export function answerWords({ chosen, is_right, answer }: LessonAnswer): string {
  if (!chosen) return `Not reached. The answer is ${displayMove(answer)}.`;
  return is_right
    ? `Right: ${displayMove(chosen)}.`
    : `You chose ${displayMove(chosen)}. The answer is ${displayMove(answer)}.`;
}
