import { boardQuery, type RunningScore, travellerSchema } from '@tenace/api';
import { compare, isDuplicateMode, recordOf, sideOf, type TableRecord } from '@tenace/domain';
import { type App, Refused, replies } from '@tenace/http';
import { givenField, runningScoreOf, standingOn } from '@tenace/table';
import { finishedBoard } from '../finished-board.ts';
import { ownGame } from '../identity.ts';
import type { Services } from '../services.ts';

export function travellerRoutes(app: App, services: Services): void {
  const summary = "Every table's result on a board, so far";

  app.get(
    '/api/traveller',
    { schema: { summary, querystring: boardQuery, response: replies(travellerSchema) } },
    async (request) => {
      const game = await ownGame(services, request, request.query.game_id);
      const played = finishedBoard(game, request.query.board);
      const { mode, seat } = game.settings;
      if (!isDuplicateMode(mode)) throw new Refused(400, 'not-duplicate', 'Only a duplicate game has other tables.');
      services.backRoom.playOtherTables(game);

      // A table that has finished since the game was read waits for the next request, so that the figures agree.
      const counted = game.robotScores.filter((score) => score.board === played.board);
      const records = await services.findings.tablesOf(game.id, played.board);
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
    },
  );
}
