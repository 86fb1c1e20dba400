import {
  type Board,
  dealCards,
  dealerOfBoard,
  mixSeed,
  type Random,
  seededRandom,
  vulnerabilityOfBoard,
} from '@tenace/domain';
import type { GameSettings } from './game.ts';

/** With a seed the deal is repeatable; without one it comes from `random`. */
export const dealBoard = (number: number, seed: GameSettings['seed'], random: Random): Board => ({
  board: number,
  dealer: dealerOfBoard(number),
  vul: vulnerabilityOfBoard(number),
  deal: dealCards(seed === null ? random : seededRandom(mixSeed(seed, number))),
  auction: [],
  played: [],
});
