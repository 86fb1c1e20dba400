import { exportQuery } from '@tenace/api';
import { type AnnotatedRecord, bySeat, type Format, phaseOf, recordOf } from '@tenace/domain';
import { writeRecords } from '@tenace/formats';
import type { App } from '@tenace/http';
import { askSystem, type ThreadPool } from '@tenace/runtime';
import { finishedBoardsOf, type Game, stakesOf, type TableState } from '@tenace/table';
import { finishedBoard } from '../finished-board.ts';
import { ownGame } from '../identity.ts';
import type { Services } from '../services.ts';

const FILE_ENDINGS: Readonly<Record<Format, string>> = { pbn: 'pbn', lin: 'lin', link: 'txt', json: 'jsonl' };

/** Calls that came with the record keep its words: nobody made them by the robots' system. */
async function recordFor(game: Game, board: TableState, pool: ThreadPool): Promise<AnnotatedRecord> {
  const { firstBoard, seat } = game.settings;
  const start = board === (game.earlier[0] ?? game.state) ? firstBoard : undefined;
  const given = start?.auction.length ?? 0;
  const { dealer, vul, auction } = board;
  const explained = await askSystem(pool, 'meanings', { dealer, vul, auction, next: [], ...stakesOf(game, board) });
  const meanings = explained.auction
    .map(({ alert, text }, index) => ({ index, alert, text }))
    .filter(({ index, alert }) => index >= given && (alert || auction[index] !== 'Pass'));
  const alerts = [...(start?.notes?.alerts ?? []), ...meanings];
  const playedElsewhere = start && phaseOf(start) === 'finished';
  return {
    ...recordOf(board),
    ...(playedElsewhere ? {} : { names: bySeat((each) => (each === seat ? 'Player' : 'Robot')) }),
    ...start?.notes,
    ...(alerts.length > 0 ? { alerts } : {}),
  };
}

function boardsFor(game: Game, number: number | undefined): readonly TableState[] {
  if (number !== undefined || game.earlier.length === 0) return [finishedBoard(game, number)];
  return finishedBoardsOf(game);
}

export function exportRoutes(app: App, services: Services): void {
  app.get(
    '/api/export',
    { schema: { summary: 'Finished boards as a file', querystring: exportQuery } },
    async (request, reply) => {
      const { game_id, board, format } = request.query;
      const game = await ownGame(services, request, game_id);
      const records: AnnotatedRecord[] = [];
      for (const each of boardsFor(game, board)) records.push(await recordFor(game, each, services.pool));
      const { bytes, charset } = writeRecords(records, format);
      const name = `tenace-${board === undefined ? 'game' : `board-${board}`}.${FILE_ENDINGS[format]}`;
      return reply
        .type(`text/plain; charset=${charset}`)
        .header('content-disposition', `attachment; filename="${name}"`)
        .send(Buffer.from(bytes));
    },
  );
}
