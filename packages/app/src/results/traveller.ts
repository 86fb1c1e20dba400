import { Refused, type RunningScore, type TravellerLine } from '@tenace/api';
import { compare, isDuplicateMode, recordOf, sideOf } from '@tenace/domain';
import { runningScoreOf, standingOn } from '@tenace/table';
import { drillTraveller } from '../drills/drill-traveller.ts';
import { finishedBoard } from '../games/finished-board.ts';
import { ownGameWithBoard } from '../games/own-game.ts';
import type { Handler } from '../services.ts';
import { pauses } from '../shared/pauses.ts';
import { otherTablesOn } from './other-tables.ts';

export const traveller: Handler<'traveller'> = async (context, { game_id, board }) => {
  const game = await ownGameWithBoard(context, game_id, board);
  if (game.settings.drill) return drillTraveller(context, game, board);
  const played = finishedBoard(game, board);
  const { mode, seat } = game.settings;
  if (!isDuplicateMode(mode)) throw new Refused('not-duplicate', 'Only a duplicate game has other tables.');
  context.background.playOtherTables(game);

  const { deal, auction, contract, declarer, play, tricks, score_ns } = recordOf(played);
  const help = game.settings.daily && { assisted: played.assisted };
  const tables = [
    { table: 0, names: {}, auction, contract, declarer, play, tricks, score_ns: score_ns as number, ...help },
    ...(await otherTablesOn(context.fields, game, played.board)),
  ];
  const scores = tables.map((table) => table.score_ns);
  const [lines, pause] = [[] as TravellerLine[], pauses()];
  for (const [index, table] of tables.entries()) {
    lines.push({ ...table, points: compare(mode, sideOf(seat), table.score_ns, scores.toSpliced(index, 1)).points });
    await pause();
  }
  return {
    board: played.board,
    dealer: played.dealer,
    vul: played.vul,
    deal,
    tables: lines,
    standing: standingOn(game, mode, played),
    running_score: runningScoreOf(game) as RunningScore,
  };
};
