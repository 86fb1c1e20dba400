import { callName } from '@tenace/bidding';
import { type BotRequest, type Call, callerAt, type Deal, mixSeed, type Seat, type StrategyName } from '@tenace/domain';
import { type CallRequest, JUDGING_LEVELS, type Judgement, judgeCall } from '@tenace/robots';
import type { Limit } from '@tenace/solver';
import { capitalised } from '../words.ts';
import { callWords, findCall } from './book.ts';
import { actionWords, amountWords, prospectOf, prospectsWords, withFigures } from './prospects.ts';

const LAYOUTS_TO_QUOTE = 64;

function judgementWords(request: CallRequest, { chosen, book, simulation }: Judgement): string {
  const byBook = (): string => callWords(request, findCall(request));
  if (!simulation) return byBook();
  const figures = (...calls: Call[]): string =>
    prospectsWords(calls.map((call) => prospectOf(simulation, request.seat, call)));
  if (chosen === book) {
    // A few layouts are enough to drop a poor option, but too few to quote.
    simulation.tryUpTo(LAYOUTS_TO_QUOTE, [book.call]);
    return [byBook(), figures(book.call) && `${capitalised(figures(book.call))}.`].filter(Boolean).join(' ');
  }
  const gain = amountWords(simulation.gain(chosen.call, book.call).mean, request.scoring);
  const sentence = `The book's call is ${callName(book.call)}, but ${actionWords(chosen.call)} gains ${gain}`;
  return withFigures(sentence, figures(chosen.call, book.call));
}

/** The Expert's call with this hand, and its reason. */
export function hintCall(request: CallRequest, limit: Limit = {}): { call: Call; reason: string } {
  const level = JUDGING_LEVELS.expert;
  const judgement = judgeCall({ ...request, samples: level.layouts }, level, limit);
  return { call: judgement.chosen.call, reason: judgementWords(request, judgement) };
}

export interface RobotCalls
  extends Pick<BotRequest, 'dealer' | 'vul' | 'auction' | 'scoring' | 'partScore' | 'systems'> {
  readonly deal: Deal;
  readonly strategy: StrategyName;
  /** The places in the auction at which a robot called. */
  readonly steps: readonly number[];
}

export interface RobotCall {
  readonly step: number;
  readonly seat: Seat;
  readonly call: Call;
  readonly reason: string;
}

/** A robot's seed follows from its hand and the auction, so its thinking can be gone through again. */
function robotReason({ deal, strategy, steps: _steps, ...board }: RobotCalls, step: number, limit: Limit): string {
  const [seat, call] = [callerAt(board.dealer, step), board.auction[step] as Call];
  const [hand, auction] = [deal[seat], board.auction.slice(0, step)];
  const request = { ...board, seat, hand, auction, seed: mixSeed(...hand, ...auction) };
  const level = strategy === 'baseline' ? undefined : JUDGING_LEVELS[strategy];
  const judgement = level && judgeCall({ ...request, samples: level.layouts }, level, limit);
  if (judgement?.chosen.call === call) return judgementWords(request, judgement);
  // A robot that was short of time, or of another release, may have chosen otherwise.
  const finding = findCall(request);
  if (finding.call === call) return callWords(request, finding);
  return `The book's call is ${callName(finding.call)}, and this robot judged otherwise.`;
}

/** Why each robot called as it did. This tells of their hands, so it is for a board that is over. */
export const explainRobotCalls = (board: RobotCalls, limit: Limit = {}): RobotCall[] =>
  board.steps.map((step) => ({
    step,
    seat: callerAt(board.dealer, step),
    call: board.auction[step] as Call,
    reason: robotReason(board, step, limit),
  }));
