import type { Scoring } from './bot-strategy.ts';
import type { DuplicateMode } from './duplicate.ts';
import type { SheetMode } from './score-sheet.ts';

export const GAME_MODES = ['practice', 'rubber', 'chicago', 'imps', 'matchpoints'] as const;
export type GameMode = (typeof GAME_MODES)[number];

export const isSheetMode = (mode: GameMode): mode is SheetMode => mode === 'rubber' || mode === 'chicago';

export const isDuplicateMode = (mode: GameMode): mode is DuplicateMode => mode === 'imps' || mode === 'matchpoints';

/** What the robots play for. */
export const SCORING_OF_MODE: Readonly<Record<GameMode, Scoring>> = {
  practice: 'imps',
  rubber: 'rubber',
  chicago: 'rubber',
  imps: 'imps',
  matchpoints: 'matchpoints',
};

export const DEFAULT_BOARD_COUNT = 8;

export const MOST_GAME_NAME_LENGTH = 200;

/** The robots' levels, weakest first. */
export const STRATEGY_NAMES = ['baseline', 'mcts', 'expert'] as const;
export type StrategyName = (typeof STRATEGY_NAMES)[number];

export const STRONGEST_STRATEGY: StrategyName = 'expert';

/** What can move in the place of a robot that failed. */
export const FALLBACKS = ['baseline', 'random'] as const;
export type Fallback = (typeof FALLBACKS)[number];

/** What a game's deals are chosen to bring up: one rule of the person's system, or any rule of one convention. */
export interface PracticeTopic {
  readonly rule?: string | undefined;
  readonly convention?: string | undefined;
}

/** The parts of the game that can be practised alone. The robots do the rest. */
export const DRILLS = ['declare', 'defend', 'lead', 'bid'] as const;
export type Drill = (typeof DRILLS)[number];

/** A board that ends with the auction, or with the opening lead, and is scored as if played double dummy from there. */
export interface ShortBoard {
  /** Declarer's tricks after each lead, such as `SK`, or in each contract, such as `S NT`. They tell of the hidden cards. */
  readonly endings?: Readonly<Record<string, number>> | undefined;
}

/** What one game can be given to play: different deals, and tables' records of them. */
export const MOST_BOARDS = 128;
export const MOST_RECORDS = 2000;
