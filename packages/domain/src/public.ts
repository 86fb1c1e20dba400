// `tenace/domain`. Whatever is exported here is kept for good.
export type { BotContext, BotStrategy } from './bot-strategy.ts';
export type { Call } from './calls.ts';
export type { Card, Deal, Hand } from './cards.ts';

export { formatDeal, formatHand, parseDeal, parseHand } from './notation.ts';
export { type BoardRecord, createGameState } from './record.ts';
export { InputError, type Refusal, type Validation } from './refusal.ts';
export { getNextPlayer, getOpeningLeader, getPartner, type Position } from './seats.ts';
export {
  type GameState,
  getControllablePositions,
  getPlayerRole,
  getVisibleHands,
  isUserTurn,
  type PlayerRole,
  validatePlayRequest,
} from './table-rules.ts';
export { getUiDisplayInfo, type UiDisplayInfo } from './ui-display.ts';
