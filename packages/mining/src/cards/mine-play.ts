import { afterMove, type Board, type Card, cardIndex } from '@tenace/domain';
import type { Skill } from '@tenace/problems';
import { turnedToSouth } from '../boards.ts';
import { CARDS_SYSTEM } from '../book.ts';
import type { Count, Mined } from '../mined.ts';
import { rated } from '../rating.ts';
import { type Candidate, confirmCard, screen } from './confirm.ts';
import { type CardTurn, solverAt, soundCard, tricksToFind, turnAt, withSignal } from './sound-play.ts';
import { temptationAt } from './temptation.ts';

/** Later than this, there is too little left to play. */
const LAST_TRICK = 8;
/** The first tricks cost ten times as much to solve as the rest. */
const EARLY_TRICKS = 2;
/** A problem that the Beginner solves, or one in the first tricks, is looked for on only one board in so many. */
const ONE_IN = { easy: 3, early: 4 } as const;
/** When more of the cards than this succeed, the natural one is a mere blunder. */
const MOST_WINNERS = 0.8;

/** Null unless the natural card fails as the cards lie, and a few others succeed. */
function candidateAt(turn: CardTurn): Candidate | null {
  const { board, known, habits } = turn;
  const solver = solverAt(turn);
  const succeeds = (card: Card): boolean => solver.canTake(tricksToFind(known), cardIndex(card));
  if (habits.length === 1 || !solver.canTake(tricksToFind(known))) return null;
  const isEasy = succeeds(habits[0]);
  if (isEasy && board.board % ONE_IN.easy !== 0) return null;
  const natural = isEasy ? temptationAt(turn) : habits[0];
  if (!natural || succeeds(natural)) return null;
  const winners = habits.filter(succeeds);
  if (winners.length > MOST_WINNERS * habits.length) return null;
  return { ...turnAt(turnedToSouth(board)), system: CARDS_SYSTEM, natural, winners };
}

/**
 * Plays a board by habit, from its opening lead, until a problem in one of `skills` turns up. A habit that throws a
 * trick away is put right, unless it is as good as any on what its player can see.
 */
export function minePlay(start: Board, skills: readonly Skill[], count: Count): Mined | null {
  let board = afterMove(start, turnAt(start).habits[0]);
  while (board.played.length < 4 * LAST_TRICK) {
    const turn = turnAt(board);
    const skill = turn.known.declaring ? 'declarer' : 'defence';
    const isDear = turn.known.finished.length < EARLY_TRICKS && board.board % ONE_IN.early !== 0;
    const candidate = skills.includes(skill) && !isDear ? candidateAt(turn) : null;
    let card = soundCard(turn);
    if (candidate) {
      const { natural, winners } = candidate;
      const { tally, isAhead } = screen(candidate);
      const found = isAhead ? confirmCard(candidate, tally) : 'not clearly better';
      count(skill, typeof found === 'string' ? found : 'kept');
      if (typeof found !== 'string')
        return rated(skill, candidate.board, { systems: [CARDS_SYSTEM], natural, ...found });
      card = isAhead ? tally.bestOf(winners) : turn.habits[0];
    }
    board = afterMove(board, withSignal(turn, card));
  }
  return null;
}
