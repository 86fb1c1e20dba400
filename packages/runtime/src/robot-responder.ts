import {
  type CallReply,
  parseRequest,
  type RobotDefaults,
  type RobotReply,
  robotRequestSchema,
  sentMeaning,
  toBotRequest,
} from '@tenace/api';
import { chooseCall, whyNot } from '@tenace/bidding';
import { type BotRequest, botContext, type Call, isAuctionOver, type StrategyName } from '@tenace/domain';
import { systemsOf } from '@tenace/robots';
import type { Strategies } from './threaded-strategy.ts';

export interface Responder {
  readonly strategies: Strategies;
  /** For requests that name none. */
  readonly strategy: StrategyName;
  readonly defaults: RobotDefaults;
}

/** Every level bids from the rules. */
function callReply(request: BotRequest, others: readonly Call[]): CallReply {
  const systems = systemsOf(request);
  const { call, rule, meaning } = chooseCall(systems, request, request.hand);
  const reply = { call, rule, meaning: sentMeaning(meaning) };
  if (others.length === 0) return reply;
  return {
    ...reply,
    why_not: Object.fromEntries(others.map((other) => [other, whyNot(systems, request, request.hand, other)])),
  };
}

/** Answers one request of the robot protocol. A bad one throws an InputError or a PackError. */
export async function answerRobotRequest(
  json: unknown,
  responder: Responder,
  signal?: AbortSignal,
): Promise<RobotReply> {
  const body = parseRequest(robotRequestSchema, json);
  const request = toBotRequest(body, responder.defaults);
  if (!isAuctionOver(request.auction)) return callReply(request, body.why_not ?? []);
  const strategy = responder.strategies[body.strategy ?? responder.strategy];
  return { card: await strategy.playCard(request.hand, botContext(request, signal)) };
}
