// A problem is played as a lesson of one board, which starts at its one question.
import { type Card, formatDeal, isCall, type Move } from '@tenace/domain';
import { BLANK_LESSON, type Lesson, type LessonBoard, type Question } from '@tenace/lessons';
import { explanationOf, loadProblem, type Position, type Problem, promptOf } from '@tenace/problems';
import { type GameProblem, type NamedSystem, stakesOf } from '@tenace/table';
import { firstFinished } from '../games/finished-board.ts';
import { ownGameWithBoard } from '../games/own-game.ts';
import type { Context } from '../services.ts';
import type { Fit } from './fitting.ts';
import { type OwnError, skillOf } from './own-errors.ts';
import { themeName } from './themes.ts';

export interface Posed extends Pick<GameProblem, 'skill' | 'theme' | 'rating'> {
  readonly lesson: Lesson;
}

function boardAsking(
  { deal, dealer, vul, auction, play }: Omit<Position, 'skill'>,
  answer: Move,
  question: Omit<Question, 'step'>,
): Omit<LessonBoard, 'seat' | 'before' | 'after'> {
  const step = auction.length + play.length;
  const script = isCall(answer)
    ? { auction: [...auction, answer], play }
    : { auction, play: [...play, answer as Card] };
  return { deal, dealer, vul, ...script, start: step, notes: [], questions: [{ step, ...question }] };
}

export async function posedProblem({ id, systems }: Fit, own: NamedSystem): Promise<Posed> {
  const problem = (await loadProblem(id)) as Problem;
  const { skill, theme, rating } = problem;
  const [[answer, ...accept], name] = [problem.acceptable, themeName(theme)];
  const { text, layout } = explanationOf(problem);
  const reason = name ? `*${name}.* ${text}` : text;
  const before =
    systems.NS.source === own.source ? '' : `Here both sides play ${systems.NS.name}, with standard signals.`;
  const board = boardAsking(problem, answer, { prompt: promptOf(problem), accept, reason });
  const boards = [{ ...board, seat: 'S', before, after: layout.text } as const];
  return { skill, theme, rating, lesson: { ...BLANK_LESSON, systems, boards } };
}

const soundMoves = ({ decision }: OwnError): Move[] =>
  'card' in decision ? decision.options.filter(({ sound }) => sound).map(({ card }) => card) : (decision.sound ?? []);

/** On the terms of the game in which it was made. */
export async function posedError(context: Context, error: OwnError): Promise<Posed> {
  const game = await ownGameWithBoard(context, error.game_id, error.board);
  const finished = firstFinished(game, error.board);
  const [skill, answer] = [skillOf(error), error.decision.better as Move];
  const prompt = `You went wrong here in a game of your own. ${skill === 'bidding' ? 'What do you call?' : 'Which card do you play?'}`;
  const board = boardAsking({ ...error, deal: formatDeal(finished.deal) }, answer, {
    prompt,
    accept: soundMoves(error).filter((move) => move !== answer),
    reason: error.decision.reason ?? '',
  });
  const lesson = {
    ...BLANK_LESSON,
    scoring: stakesOf(game, finished).scoring === 'matchpoints' ? 'matchpoints' : 'imps',
    systems: game.settings.systems ?? BLANK_LESSON.systems,
    boards: [{ ...board, seat: error.user_position, before: '', after: '' }],
  } as const;
  return { skill, theme: null, rating: null, lesson };
}
