import { type BotStrategy, legalCalls, legalCardsIn, legalMovesIn, randomItem, seededRandom } from '@tenace/domain';
import { BotManager, dealBoard, Tables } from '../src/index.ts';
import { memoryStore } from './memory-store.ts';

export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** A strategy from one function of the context. */
export const strategyOf = (move): BotStrategy => ({
  bid: async (_, context) => move(context),
  playCard: async (_, context) => move(context),
});

export const firstLegal = strategyOf((context) => legalMovesIn(context)[0]);

/** Mostly passes, so that auctions end at every level. */
export const casualCall = (auction, random) =>
  random() < 0.6 ? 'Pass' : randomItem(legalCalls(auction).slice(0, 6), random);

export const casualMove = (context) =>
  legalCardsIn(context).length > 0
    ? randomItem(legalCardsIn(context), context.random)
    : casualCall(context.auction, context.random);

export function recordingLog() {
  const lines = [];
  const record = (fields, message) => lines.push(`${message} ${fields.cause ?? ''}`);
  return { lines, info: record, warn: record, error: record };
}

export function setUp(strategy, { store = memoryStore(), ...options } = {}) {
  const tables = new Tables(store);
  const log = recordingLog();
  const robots = new BotManager(tables, { strategies: { baseline: strategy }, fallback: null, log, ...options });
  const start = ({ id = 'game', seat = 'S', seed = 1, ...board } = {}) => {
    const firstBoard = { ...dealBoard(1, seed, seededRandom(0)), ...board };
    return tables.create({
      id,
      player: 'player',
      settings: { mode: 'practice', strategy: 'baseline', seat, seed, firstBoard },
    });
  };
  return { store, tables, log, robots, start };
}
