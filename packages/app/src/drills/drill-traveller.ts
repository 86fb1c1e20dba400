import type { Traveller } from '@tenace/api';
import { compare, recordOf, resultOf, sideOf } from '@tenace/domain';
import { finishedBoardsOf, type Game, type TableState, withFirstResults } from '@tenace/table';
import { firstFinished } from '../games/finished-board.ts';
import type { Context } from '../services.ts';
import { pauses } from '../shared/pauses.ts';
import { EXPERT_TABLE } from './expert-table.ts';

/** Of the boards that the Expert has yet to play, so many are set going at a time, the latest first. */
const MOST_STARTED = 3;

/** A finished board beside the Expert's, and the total so far. A board counts as the person first finished it. */
export async function drillTraveller(context: Context, held: Game, number: number | undefined): Promise<Traveller> {
  const played = firstFinished(held, number);
  const game = await context.tables.reachBack(held);
  const finished = finishedBoardsOf(withFirstResults(game));
  const { results } = context.store;
  // The scores are read first, so that the Expert's line is there whenever the total counts it.
  const experts = new Map((await results.robotScores(game.id)).map(({ board, score_ns }) => [board, score_ns]));
  const expert = experts.has(played.board)
    ? (await results.tablesOf(game.id, played.board)).get(EXPERT_TABLE)
    : undefined;

  const awaited = finished.filter(({ board }) => !experts.has(board));
  for (const board of [...(expert ? [] : [played]), ...awaited.slice(-MOST_STARTED)])
    context.background.playExpertTable(game, board);

  const impsOn = (board: TableState): number => {
    const other = experts.get(board.board);
    const others = other === undefined ? [] : [other];
    return compare('imps', sideOf(game.settings.seat), resultOf(board)?.scoreNS ?? 0, others).points;
  };
  let total = 0;
  const pause = pauses();
  for (const board of finished) {
    total += impsOn(board);
    await pause();
  }

  const { deal, auction, contract, declarer, play, tricks, score_ns } = recordOf(played);
  const own = { auction, contract, declarer, play, tricks, score_ns: score_ns as number, assisted: played.assisted };
  const points = impsOn(played);
  return {
    board: played.board,
    dealer: played.dealer,
    vul: played.vul,
    deal,
    tables: [{ table: 0, names: {}, ...own, points }, ...(expert ? [{ table: 1, ...expert, points: 0 - points }] : [])],
    standing: { points, top: 0, waiting: expert ? 0 : 1 },
    running_score: {
      points: total,
      top: 0,
      waiting: awaited.length,
      boards: finished.length,
      last_board: finished.at(-1)?.board ?? null,
      assisted: finished.filter(({ assisted }) => assisted).length,
    },
  };
}
