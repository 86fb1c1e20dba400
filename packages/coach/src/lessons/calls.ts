import { callName, chooseCall } from '@tenace/bidding';
import { type BotRequest, callerAt, parseDeal, SEAT_NAMES } from '@tenace/domain';
import type { LessonBoard } from '@tenace/lessons';
import { systemsOf } from '@tenace/robots';
import { type CallQuestion, callWords, findCall } from '../calls/book.ts';
import type { LessonFinding } from './findings.ts';

type Sources = BotRequest['systems'];

function turnsOf({ deal, dealer, vul, auction }: LessonBoard, systems: Sources): CallQuestion[] {
  const hands = parseDeal(deal);
  return auction.map((_, step) => ({
    dealer,
    vul,
    systems,
    auction: auction.slice(0, step),
    hand: hands[callerAt(dealer, step)],
  }));
}

/** Whether the system makes each of the script's calls, those at the `excused` steps aside. */
export const keepsToSystems = (board: LessonBoard, systems: Sources, excused: readonly number[]): boolean =>
  turnsOf(board, systems).every(
    (turn, step) => excused.includes(step) || chooseCall(systemsOf(turn), turn, turn.hand).call === board.auction[step],
  );

export const callFindings = (board: LessonBoard, systems: Sources): LessonFinding[] =>
  turnsOf(board, systems).flatMap((turn, step): LessonFinding[] => {
    const call = board.auction[step];
    const found = findCall(turn, call);
    if (!call || found.call === call) return [];
    const caller = SEAT_NAMES[callerAt(board.dealer, step)];
    const text = `The system would not choose ${caller}'s ${callName(call)}. ${callWords(turn, found)}`;
    const moves = [found.call];
    const isMarkedWrong = board.questions.some((each) => each.step === step && !each.accept.includes(found.call));
    const remedy = { kind: 'accept', step, moves, text: `Accept ${callName(found.call)} too` } as const;
    return [{ kind: 'off-system', step, moves, text, ...(isMarkedWrong && { remedy }) }];
  });
