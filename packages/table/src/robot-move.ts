import {
  askStrategy,
  type BotRequest,
  type BotStrategy,
  botContext,
  chooserOf,
  legalMovesIn,
  type Move,
  mixSeed,
  randomItem,
  type Seat,
  seatView,
  seededRandom,
} from '@tenace/domain';
import type { MoveAction } from './board-history.ts';
import type { Game } from './game.ts';
import { scriptedCalls } from './lesson.ts';
import { stakesOf } from './modes.ts';
import { TimeoutError, withTimeout } from './with-timeout.ts';

/** The layouts that a robot imagines for each card, once the person will not wait. */
const HURRIED = { samples: 4 } as const;

/** All that the robot on turn is told. */
export function robotRequest(game: Game): BotRequest {
  const { state } = game;
  const view = seatView(state, chooserOf(state) as Seat);
  // The seed comes from the view alone, so it tells the robot nothing more.
  const seed = mixSeed(...view.hand, ...view.auction, ...view.played);
  const isScripted = scriptedCalls(game.settings, state) > 0;
  return { ...view, ...stakesOf(game), seed, ...(isScripted && { isRecorded: true }), ...(state.hurried && HURRIED) };
}

export interface Attempts {
  readonly strategy: BotStrategy;
  readonly fallback: BotStrategy | null;
  readonly player: string;
  readonly timeoutMs: number;
  readonly signal: AbortSignal;
  onFailure(error: unknown): void;
  /** The fallback has run out of time, and is asked again. */
  onDelay(error: TimeoutError): void;
}

/** The fallback has this many times as long at first, and twice as long again each time that it is asked. */
const FALLBACK_PATIENCE = 12;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

async function legalMove(request: BotRequest, strategy: BotStrategy, ms: number, attempts: Attempts): Promise<Move> {
  const ask = (signal: AbortSignal): Promise<Move> =>
    askStrategy(strategy, { ...botContext(request, signal), player: attempts.player });
  const move = await withTimeout(ask, Math.min(ms, LONGEST_TIMER_MS), attempts.signal);
  if (!legalMovesIn(request).includes(move)) throw new Error(`The move ${JSON.stringify(move)} is illegal.`);
  return move;
}

/** Only a fault fails the fallback. Time never does, because a busy machine is no reason for a random move. */
async function fallbackMove(request: BotRequest, fallback: BotStrategy, attempts: Attempts): Promise<Move> {
  for (let ms = FALLBACK_PATIENCE * attempts.timeoutMs; ; ms *= 2) {
    try {
      return await legalMove(request, fallback, ms, attempts);
    } catch (error) {
      if (!(error instanceof TimeoutError) || attempts.signal.aborted) throw error;
      attempts.onDelay(error);
    }
  }
}

/** The strategy's move, or else the fallback's, or else a random one. Null when `signal` is aborted first. */
export async function robotMove(request: BotRequest, attempts: Attempts): Promise<MoveAction | null> {
  const { strategy, fallback, timeoutMs, signal } = attempts;
  const failed = (error: unknown): null => {
    if (!signal.aborted) attempts.onFailure(error);
    return null;
  };
  const isReplaceable = strategy !== fallback;
  const own = isReplaceable && (await legalMove(request, strategy, timeoutMs, attempts).catch(failed));
  if (own) return { kind: 'move', move: own };
  const move = fallback && (await fallbackMove(request, fallback, attempts).catch(failed));
  if (move) return { kind: 'move', move, ...(isReplaceable && { by: 'baseline' }) };
  if (signal.aborted) return null;
  return { kind: 'move', move: randomItem(legalMovesIn(request), seededRandom(request.seed)), by: 'random' };
}
