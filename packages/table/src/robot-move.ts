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
import type { Game } from './game.ts';
import { stakesOf } from './modes.ts';
import { withTimeout } from './with-timeout.ts';

/** The layouts that a robot imagines for each card, once the person will not wait. */
const HURRIED = { samples: 4 } as const;

/** All that the robot on turn is told. */
export function robotRequest(game: Game): BotRequest {
  const { state } = game;
  const view = seatView(state, chooserOf(state) as Seat);
  // The seed comes from the view alone, so it tells the robot nothing more.
  const seed = mixSeed(...view.hand, ...view.auction, ...view.played);
  return { ...view, ...stakesOf(game), seed, ...(state.hurried && HURRIED) };
}

export interface Attempts {
  /** Tried in order. */
  readonly strategies: readonly BotStrategy[];
  readonly timeoutMs: number;
  readonly signal: AbortSignal;
  onFailure(error: unknown): void;
}

/** A fallback has this many times as long, because a busy machine is no reason for a random move. */
const FALLBACK_PATIENCE = 12;

/** The first legal answer in time, or else a random legal move. Null when `signal` is aborted first. */
export async function robotMove(request: BotRequest, attempts: Attempts): Promise<Move | null> {
  const legal = legalMovesIn(request);
  for (const [index, strategy] of attempts.strategies.entries()) {
    try {
      const ask = (signal: AbortSignal): Promise<Move> => askStrategy(strategy, botContext(request, signal));
      const move = await withTimeout(ask, attempts.timeoutMs * (index === 0 ? 1 : FALLBACK_PATIENCE), attempts.signal);
      if (legal.includes(move)) return move;
      attempts.onFailure(new Error(`The move ${JSON.stringify(move)} is illegal.`));
    } catch (error) {
      if (attempts.signal.aborted) return null;
      attempts.onFailure(error);
    }
  }
  return randomItem(legal, seededRandom(request.seed));
}
