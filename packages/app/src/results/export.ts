import { type AnnotatedRecord, type Format, recordOf } from '@tenace/domain';
import { writeRecords } from '@tenace/formats';
import { finishedBoardsOf, type Game, type TableState } from '@tenace/table';
import { finishedBoard } from '../games/finished-board.ts';
import { ownGame } from '../games/own-game.ts';
import type { Handler } from '../services.ts';
import { notesOn } from './board-notes.ts';

const FILE_ENDINGS: Readonly<Record<Format, string>> = { pbn: 'pbn', lin: 'lin', link: 'txt', json: 'jsonl' };

function boardsFor(game: Game, number: number | undefined): readonly TableState[] {
  if (number !== undefined || game.earlier.length === 0) return [finishedBoard(game, number)];
  return finishedBoardsOf(game);
}

export const exportBoards: Handler<'exportBoards'> = async (context, { game_id, board, format }) => {
  const game = await ownGame(context, game_id);
  const records: AnnotatedRecord[] = [];
  for (const each of boardsFor(game, board))
    records.push({ ...recordOf(each), ...(await notesOn(game, each, context.threads)) });
  const { bytes, charset } = writeRecords(records, format);
  const name = `tenace-${board === undefined ? 'game' : `board-${board}`}.${FILE_ENDINGS[format]}`;
  return { name, type: `text/plain; charset=${charset}`, bytes: new Uint8Array(bytes) };
};
