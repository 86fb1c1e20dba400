import { Refused, type RunningScore } from '@tenace/api';
import { compare, isDuplicateMode, recordOf, sideOf, type TableRecord } from '@tenace/domain';
import { givenField, runningScoreOf, standingOn } from '@tenace/table';
import { finishedBoard } from '../games/finished-board.ts';
import { ownGame } from '../games/own-game.ts';
import type { Handler } from '../services.ts';

export const traveller: Handler<'traveller'> = async (context, { game_id, board }) => {
  const game = await ownGame(context, game_id);
  const played = finishedBoard(game, board);
  const { mode, seat } = game.settings;
  if (!isDuplicateMode(mode)) throw new Refused('not-duplicate', 'Only a duplicate game has other tables.');
  context.background.playOtherTables(game);

  // A table that has finished since the game was read waits for the next request, so that the figures agree.
  const counted = game.robotScores.filter((score) => score.board === played.board);
  const records = await context.store.results.tablesOf(game.id, played.board);
  const { deal, auction, contract, declarer, play, tricks, score_ns } = recordOf(played);
  const tables = [
    { table: 0, names: {}, auction, contract, declarer, play, tricks, score_ns: score_ns as number },
    ...givenField(game, played.board).map((record, index) => ({ ...record, table: index + 1 })),
    ...counted.map(({ table }) => ({ ...(records.get(table) as TableRecord), table: table + 1 })),
  ];
  const scores = tables.map((table) => table.score_ns);
  return {
    board: played.board,
    dealer: played.dealer,
    vul: played.vul,
    deal,
    tables: tables.map((table, index) => ({
      ...table,
      points: compare(mode, sideOf(seat), table.score_ns, scores.toSpliced(index, 1)).points,
    })),
    standing: standingOn(game, mode, played),
    running_score: runningScoreOf(game) as RunningScore,
  };
};
