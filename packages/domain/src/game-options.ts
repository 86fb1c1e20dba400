export const GAME_MODES = ['practice'] as const;
export type GameMode = (typeof GAME_MODES)[number];

/** The robots' levels, weakest first. */
export const STRATEGY_NAMES = ['baseline', 'mcts', 'expert'] as const;
export type StrategyName = (typeof STRATEGY_NAMES)[number];

export const STRONGEST_STRATEGY: StrategyName = 'expert';
