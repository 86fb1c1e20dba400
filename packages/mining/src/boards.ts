import {
  type Board,
  type BotRequest,
  bySeat,
  chooserOf,
  dealCards,
  dealerOfBoard,
  formatDeal,
  masksOf,
  mixSeed,
  type PlayTerms,
  type Seat,
  seatAfter,
  seatIndex,
  seatView,
  seededRandom,
  type Vulnerability,
  vulnerabilityOfBoard,
} from '@tenace/domain';
import type { Position, Skill } from '@tenace/problems';
import { estimateTricks } from '@tenace/robots';
import { trumpsIndex } from '@tenace/solver';

const SIDES_CHANGED: Readonly<Record<Vulnerability, Vulnerability>> = { None: 'None', NS: 'EW', EW: 'NS', All: 'All' };

export function dealtBoard(board: number): Board {
  const deal = dealCards(seededRandom(mixSeed('problems', board)));
  return { board, deal, dealer: dealerOfBoard(board), vul: vulnerabilityOfBoard(board), auction: [], played: [] };
}

/** The same board, with the player who chooses the next move sitting South. */
export function turnedToSouth(board: Board): Board {
  const steps = seatIndex('S') - seatIndex(chooserOf(board) as Seat);
  const deal = bySeat((seat) => board.deal[seatAfter(seat, -steps)]);
  const vul = steps % 2 === 0 ? board.vul : SIDES_CHANGED[board.vul];
  return { ...board, deal, dealer: seatAfter(board.dealer, steps), vul };
}

export function positionOf(skill: Skill, { deal, dealer, vul, auction, played }: Board): Position {
  return { skill, deal: formatDeal(deal), dealer, vul, auction, play: played };
}

/** What the chooser is told, when both sides play `system`. Each `purpose` has a seed of its own. */
export function requestAt(board: Board, system: string, purpose: string): BotRequest {
  const view = seatView(board, chooserOf(board) as Seat);
  const seed = mixSeed(purpose, ...view.hand, ...view.auction, ...view.played);
  return { ...view, scoring: 'imps', systems: { NS: system, EW: system }, seed };
}

/** Declarer's, by the estimate, which costs next to nothing beside the solver. */
export const likelyTricks = ({ deal }: Board, { declarer, strain }: PlayTerms): number =>
  Math.max(0, Math.min(13, estimateTricks(masksOf(deal), seatIndex(declarer), trumpsIndex(strain)).middle));
