import type { CallMistake, Mistake, Review } from '@tenace/api';
import {
  type Board,
  callerAt,
  contractOf,
  formatDeal,
  getVisibleHands,
  isCall,
  isUserTurn,
  type Move,
  resultOf,
} from '@tenace/domain';
import { type Game, isBidByRobots, scriptedCalls, scriptFor, seatOn, stakesOf, type TableState } from '@tenace/table';
import type { TaskRunner } from '@tenace/tasks';
import { CALL_MISTAKE, type Part } from '../ports/store.ts';
import { notesOn, recordedCallsOn } from '../results/board-notes.ts';
import { base64urlDigest } from '../shared/digest.ts';

export interface Work {
  readonly id: string;
  /** What it is about. With the game's id, it makes `id`. */
  readonly subject: string;
  readonly isOnCalls?: true;
  /** `judged` is the call or card, as the practice list would show it. */
  run(threads: TaskRunner): Promise<{ readonly part: Part; readonly judged?: Mistake | CallMistake }>;
}

/** A review, as the work that it needs. */
export interface Plan {
  readonly id: string;
  readonly facts: Omit<Review, keyof Part | 'progress'>;
  /** In the order that a reader wants it. */
  readonly work: readonly Work[];
}

export const subjectOf = (
  { board, auction, played }: Pick<Board, 'board' | 'auction' | 'played'>,
  topic: string,
): string => [board, ...auction, ...played, topic].join(' ');

export const partIdOf = (gameId: string, subject: string): string => base64urlDigest(`${gameId} ${subject}`);

function about(game: Game, board: Board, topic: string): Omit<Work, 'run'> {
  const subject = subjectOf(board, topic);
  return { id: partIdOf(game.id, subject), subject };
}

/** The same in each of a player's games, so that playing on from a position does not list its earlier errors again. */
export const mistakeIdOf = (
  player: string,
  { deal, dealer, auction, played }: Pick<Board, 'deal' | 'dealer' | 'auction' | 'played'>,
  move: Move,
): string =>
  (isCall(move) ? CALL_MISTAKE : '') +
  base64urlDigest([player, formatDeal(deal), dealer, ...auction, ...played, move].join(' '));

const situationOf = (
  game: Game,
  { board, dealer, vul, auction, played }: Board,
): Omit<Mistake, 'mistake_id' | 'hands' | 'decision'> => ({
  game_id: game.id,
  board,
  user_position: seatOn(game.settings, board),
  dealer,
  vul,
  auction: [...auction],
  play: [...played],
});

/** How many calls were a record's or a lesson's, and no robot's choice. */
const givenCalls = (game: Game, board: TableState): number =>
  Math.max(recordedCallsOn(game, board), scriptedCalls(game.settings, board));

function notesWork(game: Game, board: TableState): Work {
  const run: Work['run'] = async (threads) => {
    const { names, alerts, comments } = await notesOn(game, board, threads);
    return { part: { names, alerts, comments } };
  };
  return { ...about(game, { ...board, played: [] }, 'calls'), run };
}

/** One piece for each call from the person's seat. */
function callWork(game: Game, finished: TableState): Work[] {
  const { board, userPosition: seat, deal, dealer, vul, auction } = finished;
  if (isBidByRobots(game.settings)) return [];
  return auction.flatMap((call, step) => {
    if (callerAt(dealer, step) !== seat) return [];
    const before = { board, dealer, vul, deal, auction: auction.slice(0, step), played: [] };
    const view = { seat, hand: deal[seat], dealer, vul, auction: before.auction, ...stakesOf(game, finished) };
    const run: Work['run'] = async (threads) => {
      const decision = await threads.run('reviewCall', { ...view, call });
      const mistake_id = mistakeIdOf(game.player, before, call);
      const judged = { mistake_id, ...situationOf(game, before), hands: { [seat]: deal[seat] }, decision };
      // A call that came with a record is not the person's to practise.
      return { part: { calls: [decision] }, ...(step >= recordedCallsOn(game, finished) && { judged }) };
    };
    return [{ ...about(game, before, call), isOnCalls: true, run }];
  });
}

function robotCallsWork(game: Game, board: TableState): Work[] {
  const { userPosition, deal, dealer, vul, auction } = board;
  // A drill's auction is bid by the rules alone, as the Beginner bids.
  const isGiven = isBidByRobots(game.settings);
  const strategy = isGiven ? 'baseline' : game.settings.strategy;
  const isRobots = (step: number): boolean =>
    step >= givenCalls(game, board) && (isGiven || callerAt(dealer, step) !== userPosition);
  const steps = [...auction.keys()].filter(isRobots);
  const job = { deal, dealer, vul, auction, steps, strategy, ...stakesOf(game, board) };
  const run: Work['run'] = async (threads) => ({ part: { robot_calls: await threads.run('explainRobotCalls', job) } });
  return steps.length > 0 ? [{ ...about(game, { ...board, played: [] }, 'robot calls'), isOnCalls: true, run }] : [];
}

function doubleDummyWork(game: Game, board: TableState): Work[] {
  const contract = contractOf(board);
  if (!contract) return [];
  const position = { deal: board.deal, played: board.played, ...contract };
  const run: Work['run'] = async (threads) => ({ part: { double_dummy: await threads.run('valuePlay', position) } });
  return [{ ...about(game, board, 'double dummy'), run }];
}

/** One piece for each card from the person's hands, but for those that they left to the robots. */
function cardWork(game: Game, finished: TableState): Work[] {
  const { board, dealer, vul, deal, auction, played, userPosition, handedOverAfter } = finished;
  // Nobody is held to the robots' system for calls that came with a record.
  const terms = { ...stakesOf(game, finished), isRecorded: givenCalls(game, finished) > 0 };
  const start = scriptFor(game.settings, board)?.start ?? 0;
  return played.slice(0, handedOverAfter).flatMap((card, count) => {
    const before = { board, dealer, vul, deal, auction, played: played.slice(0, count), userPosition };
    if (!isUserTurn(before) || auction.length + count < start) return [];
    const run: Work['run'] = async (threads) => {
      const decision = await threads.run('reviewCard', { ...terms, board: before, card });
      const hands = Object.fromEntries([...getVisibleHands(before)].map((seat) => [seat, deal[seat]]));
      const mistake_id = mistakeIdOf(game.player, before, card);
      return { part: { decisions: [decision] }, judged: { mistake_id, ...situationOf(game, before), hands, decision } };
    };
    return [{ ...about(game, before, card), run }];
  });
}

export function planReview(game: Game, board: TableState): Plan {
  return {
    id: about(game, board, `review ${board.handedOverAfter}`).id,
    facts: { ...situationOf(game, board), deal: formatDeal(board.deal), tricks: resultOf(board)?.tricks ?? null },
    work: [
      notesWork(game, board),
      ...[callWork, doubleDummyWork, cardWork, robotCallsWork].flatMap((workOn) => workOn(game, board)),
    ],
  };
}

/** A review of 0.1.0 has all its calls in its first part, with no verdicts, and is whole as it is. */
export function planGiven(plan: Plan, ready: ReadonlyMap<string, Part>): Plan {
  const hasCalls = ready.get((plan.work[0] as Work).id)?.calls !== undefined;
  return hasCalls ? { ...plan, work: plan.work.filter(({ isOnCalls }) => !isOnCalls) } : plan;
}

/** The review, as far as the parts that are `ready` go. */
export function reviewFrom({ facts, work }: Plan, ready: ReadonlyMap<string, Part>): Review {
  const parts = work.flatMap(({ id }) => ready.get(id) ?? []);
  return {
    double_dummy: [],
    ...Object.assign({}, ...parts),
    ...facts,
    calls: parts.flatMap(({ calls = [] }) => calls),
    decisions: parts.flatMap(({ decisions = [] }) => decisions),
    progress: { done: parts.length, total: work.length },
  };
}
