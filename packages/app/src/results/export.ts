import { dateOf, type Format, type GameMode, isDuplicateMode, recordOf, type TableRecord } from '@tenace/domain';
import { type FileRecord, type TableResult, withPlainSigns, writingRecords } from '@tenace/formats';
import { finishedBoardsOf, type Game, type TableState } from '@tenace/table';
import { finishedBoard } from '../games/finished-board.ts';
import { ownGame, ownGameWithBoard } from '../games/own-game.ts';
import type { GameRecord } from '../ports/store.ts';
import type { Context, Handler } from '../services.ts';
import { pauses, withPauses } from '../shared/pauses.ts';
import { isPlayedElsewhere, namesAt, notesOn } from './board-notes.ts';
import { otherTablesOn } from './other-tables.ts';

const FILE_ENDINGS: Readonly<Record<Format, string>> = { pbn: 'pbn', lin: 'lin', link: 'txt', json: 'jsonl' };

/** In PBN's words. At practice the robots play for IMPs. */
const SCORING: Readonly<Record<GameMode, string>> = {
  practice: 'IMP',
  rubber: 'Rubber',
  chicago: 'Chicago',
  imps: 'IMP',
  matchpoints: 'MP',
};

function boardsFor(game: Game, number: number | undefined): readonly TableState[] {
  if (number !== undefined || game.earlier.length === 0) return [finishedBoard(game, number)];
  return finishedBoardsOf(game);
}

function travellerLine({ contract, declarer, tricks, score_ns, play: [lead], names }: TableRecord): TableResult {
  const [ns, ew] = [
    [names.N, names.S],
    [names.E, names.W],
  ].map((pair) => [...new Set(pair)].filter(Boolean).join(' and '));
  return { contract, declarer, tricks, score_ns, ...(lead && { lead }), ...(ns && { ns }), ...(ew && { ew }) };
}

async function recordFor(
  { threads, fields }: Context,
  game: Game,
  board: TableState,
  date: string,
  format: Format,
): Promise<FileRecord> {
  const notes = await notesOn(game, board, threads);
  if (isPlayedElsewhere(game, board)) return { ...recordOf(board), ...notes };
  // The event, the room and the chat of a record that the board began from belong to that record's table.
  const record = { ...recordOf(board), names: namesAt(board) };
  const { mode } = game.settings;
  const others = isDuplicateMode(mode) ? await otherTablesOn(fields, game, board.board) : [];
  const own = { ...record, score_ns: record.score_ns as number };
  // The meanings alone must not take a PBN file out of Latin-1.
  const alerts = notes.alerts?.map((note) => (format === 'pbn' ? { ...note, text: withPlainSigns(note.text) } : note));
  return {
    ...record,
    date,
    scoring: SCORING[mode],
    ...(alerts && { alerts }),
    ...(others.length > 0 && { results: [own, ...others].map(travellerLine) }),
  };
}

export const exportBoards: Handler<'exportBoards'> = async (context, { game_id, board, format }) => {
  const game =
    board === undefined
      ? await context.tables.reachBack(await ownGame(context, game_id))
      : await ownGameWithBoard(context, game_id, board);
  const { created_at } = (await context.store.games.find(game.id)) as GameRecord;
  const date = dateOf(new Date(created_at)).replaceAll('-', '.');
  const [records, pause] = [[] as FileRecord[], pauses()];
  for (const each of boardsFor(game, board)) {
    records.push(await recordFor(context, game, each, date, format));
    await pause();
  }
  const { bytes, charset } = await withPauses(writingRecords(records, format), pause);
  const name = `tenace-${board === undefined ? 'game' : `board-${board}`}.${FILE_ENDINGS[format]}`;
  return { name, type: `text/plain; charset=${charset}`, bytes };
};
