import { exportQuery } from '@tenace/api';
import { type AnnotatedRecord, type Format, recordOf } from '@tenace/domain';
import { writeRecords } from '@tenace/formats';
import type { App } from '@tenace/http';
import { finishedBoardsOf, type Game, type TableState } from '@tenace/table';
import { notesOn } from '../board-notes.ts';
import { finishedBoard } from '../finished-board.ts';
import { ownGame } from '../identity.ts';
import type { Services } from '../services.ts';

const FILE_ENDINGS: Readonly<Record<Format, string>> = { pbn: 'pbn', lin: 'lin', link: 'txt', json: 'jsonl' };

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
      for (const each of boardsFor(game, board))
        records.push({ ...recordOf(each), ...(await notesOn(game, each, services.pool)) });
      const { bytes, charset } = writeRecords(records, format);
      const name = `tenace-${board === undefined ? 'game' : `board-${board}`}.${FILE_ENDINGS[format]}`;
      return reply
        .type(`text/plain; charset=${charset}`)
        .header('content-disposition', `attachment; filename="${name}"`)
        .send(Buffer.from(bytes));
    },
  );
}
