import { DEFAULT_BOARD_COUNT, phaseOf, ROBOT_TABLES, recordOf, STRONGEST_STRATEGY } from '@tenace/domain';
import type { Game } from '@tenace/table';
import type { DailyResult, Entrant } from '../ports/daily.ts';

/** The same for everyone, so that their scores can be compared. */
export const DAILY_TERMS = {
  mode: 'matchpoints',
  seat: 'S',
  strategy: STRONGEST_STRATEGY,
  seed: null,
  boardCount: DEFAULT_BOARD_COUNT,
} as const;

/** The robots have the tables before it. */
export const FIRST_PLAYERS_TABLE: number = ROBOT_TABLES[DAILY_TERMS.mode];

export const shownName = ({ name, table }: Entrant): string => name ?? `Player ${table - FIRST_PLAYERS_TABLE + 1}`;

/** What a game of the day's boards has just put on the traveller, if anything. */
export function dailyResultOf({ state }: Game): DailyResult | undefined {
  if (phaseOf(state) !== 'finished') return undefined;
  const { auction, contract, declarer, play, tricks, score_ns } = recordOf(state);
  const record = { names: {}, auction, contract, declarer, play, tricks, score_ns: score_ns as number };
  return { board: state.board, assisted: state.assisted, record };
}
