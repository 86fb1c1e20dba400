import { isAuctionOver } from './auction.ts';
import type { Move } from './board.ts';
import type { Call } from './calls.ts';
import type { Card, Hand } from './cards.ts';
import { type Random, seededRandom } from './random.ts';
import type { SeatView } from './seat-view.ts';
import type { Side } from './seats.ts';

export const SCORINGS = ['imps', 'matchpoints', 'rubber'] as const;
export type Scoring = (typeof SCORINGS)[number];

export const DEFAULT_THINK_MS = 1000;
export const MOST_THINK_MS = 60_000;
export const MOST_SAMPLES = 10_000;

/** A built-in system's name, or a pack's files: file name to text. */
export type SystemSource = string | Readonly<Record<string, string>>;

/** All that a robot is told. It is plain data, so it can go to another thread or machine. */
export interface BotRequest extends SeatView {
  readonly scoring: Scoring;
  /** Each side's points below the line in the current game. */
  readonly partScore?: Readonly<Record<Side, number>> | undefined;
  /** What each side is known to play. One that is left out is taken, with less faith, to play the built-in system. */
  readonly systems?: Readonly<Partial<Record<Side, SystemSource>>> | undefined;
  /** The calls came with a record, so they are read by those systems but not held to them. */
  readonly isRecorded?: boolean | undefined;
  /** Never derived from the deal or its seed. */
  readonly seed: number;
  readonly thinkMs?: number | undefined;
  /** A fixed number of layouts, in place of a thinking time: the move then depends on the seed alone. */
  readonly samples?: number | undefined;
}

export interface BotContext extends BotRequest {
  /** Seeded from `seed`. */
  readonly random: Random;
  /** Aborted when the move is no longer wanted. */
  readonly signal: AbortSignal;
  /** Whose table it is, so that threads are shared fairly. */
  readonly player?: string | undefined;
}

/** `hand` is the chooser's original thirteen cards: declarer's, on dummy's turn. */
export interface BotStrategy {
  bid(hand: Hand, context: BotContext): Promise<Call>;
  playCard(hand: Hand, context: BotContext): Promise<Card>;
}

export const botContext = (request: BotRequest, signal: AbortSignal = new AbortController().signal): BotContext => ({
  ...request,
  random: seededRandom(request.seed),
  signal,
});

/** Asks for a call or a card, whichever is due. */
export const askStrategy = (strategy: BotStrategy, context: BotContext): Promise<Move> =>
  isAuctionOver(context.auction) ? strategy.playCard(context.hand, context) : strategy.bid(context.hand, context);
