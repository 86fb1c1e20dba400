// The Expert plays each board of a drill from the person's seat, with the same robots in the other seats.
import { isUserTurn, legalMovesIn, type Move, phaseOf, recordOf, type TableRecord } from '@tenace/domain';
import {
  afterAction,
  type Game,
  isBidByRobots,
  movesOf,
  robotRequest,
  startBoard,
  type TableState,
} from '@tenace/table';
import type { TaskRunner } from '@tenace/tasks';

/** Its place among a game's other tables. */
export const EXPERT_TABLE = 0;

/** It starts once there are moves for it to copy: the opening lead, or in a bidding drill the whole auction. */
export const mayStart = ({ settings }: Game, board: TableState): boolean =>
  phaseOf(board) === 'finished' || (isBidByRobots(settings) && (board.played.length > 0 || isUserTurn(board)));

/** Wherever the Expert has done as the person did so far, the robots do as they did, so that chance plays less part. */
export async function playExpertTable(threads: TaskRunner, game: Game, persons: TableState): Promise<TableRecord> {
  const { board, dealer, vul, deal, endings, userPosition: seat } = persons;
  const auction = isBidByRobots(game.settings) ? persons.auction : [];
  const start = { board, dealer, vul, deal, endings, auction, played: [] };
  const line = movesOf(persons);

  async function moveAt(table: Game): Promise<Move> {
    const [request, moves, isExperts] = [robotRequest(table), movesOf(table.state), isUserTurn(table.state)];
    const [only, other] = legalMovesIn(request);
    if (only && !other) return only;
    const copied = !isExperts && moves.every((move, step) => move === line[step]) && line[moves.length];
    const level = isExperts ? 'hint' : game.settings.strategy;
    return copied || threads.run('drillMove', { request, level }, { player: game.player });
  }

  let table: Game = { ...game, ...startBoard(start, seat, game.version) };
  while (phaseOf(table.state) !== 'finished') table = afterAction(table, { kind: 'move', move: await moveAt(table) });
  const { auction: calls, contract, declarer, play, tricks, score_ns } = recordOf(table.state);
  return {
    names: { [seat]: 'Expert' },
    auction: calls,
    contract,
    declarer,
    play,
    tricks,
    score_ns: score_ns as number,
  };
}
