import { parseRequest, type RobotDefaults, type RobotReply, robotRequestSchema, toBotRequest } from '@tenace/api';
import { botContext, isAuctionOver, type StrategyName } from '@tenace/domain';
import { askSystem, LONGEST_ANSWER_MS } from './ask-system.ts';
import { localStrategies } from './local-strategies.ts';
import type { TaskRunner } from './runner.ts';

export interface Responder {
  readonly threads: TaskRunner;
  /** For requests that name none. */
  readonly strategy: StrategyName;
  readonly defaults: RobotDefaults;
}

/** Answers one request of the robot protocol. A bad one throws an InputError. */
export async function answerRobotRequest(
  json: unknown,
  { threads, strategy, defaults }: Responder,
  signal?: AbortSignal,
): Promise<RobotReply> {
  const body = parseRequest(robotRequestSchema, json);
  const request = toBotRequest(body, defaults);
  const robot = localStrategies(threads)[body.strategy ?? strategy];
  if (isAuctionOver(request.auction)) return { card: await robot.playCard(request.hand, botContext(request, signal)) };
  const patience = LONGEST_ANSWER_MS + (request.thinkMs ?? 0);
  const reply = await robot.explainedBid(request, { signal: signal ?? AbortSignal.timeout(patience) });
  if (!body.why_not) return reply;
  return {
    ...reply,
    why_not: await askSystem(threads, 'reasonsAgainst', { ...request, calls: body.why_not }, { signal }),
  };
}
