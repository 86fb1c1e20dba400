import type { LostImps } from '@tenace/api';
import { SKILLS } from '@tenace/problems';
import { firstAttemptAt, type Game, type TableState, withLastResults } from '@tenace/table';
import { boardsPlayed, isOwnPlay } from '../games/own-play.ts';
import type { GameStart } from '../ports/store.ts';
import { recordedCallsOn } from '../results/board-notes.ts';
import type { Context, Handler } from '../services.ts';
import { pageOf } from '../shared/page-of.ts';
import { pauses } from '../shared/pauses.ts';
import { type Loss, lossesOn } from './losses.ts';

const LATEST_BOARDS = 50;
const GAMES_SEARCHED = 200;

/** Each as it was first finished, latest game first. A lesson tells the pupil what to do, so it is left out. */
async function latestBoards({ caller, store, tables }: Context): Promise<[Game, TableState][]> {
  const player = await caller.player();
  if (!player) return [];
  const where = ({ summary }: GameStart): boolean => isOwnPlay(summary) && !summary.lesson && summary.version > 0;
  const boards: [Game, TableState][] = [];
  for (const { id } of (await pageOf(store.games.startedBy(player), { where, limit: GAMES_SEARCHED })).items) {
    const lacking = LATEST_BOARDS - boards.length;
    if (lacking === 0) break;
    const opened = await tables.open(id);
    if (!opened) continue;
    const isShort = opened.earlier.length < lacking;
    const game = withLastResults(isShort ? await tables.reachBack(opened, (_, count) => count === lacking) : opened);
    for (const board of boardsPlayed(game).slice(-lacking).reverse())
      boards.push([game, firstAttemptAt(game, board.board) ?? board]);
  }
  return boards;
}

export const lostImps: Handler<'lostImps'> = async (context) => {
  const [reviewed, unreviewed, pause] = [[] as Loss[][], [] as LostImps['unreviewed'], pauses()];
  for (const [game, board] of await latestBoards(context)) {
    const review = await context.reviews.stored(game, board);
    if (review) reviewed.push(lossesOn(review, recordedCallsOn(game, board)));
    else unreviewed.push({ game_id: game.id, board: board.board });
    await pause();
  }
  const skills = SKILLS.map((skill) => {
    const losses = reviewed.flat().filter((loss) => loss.skill === skill);
    return {
      skill,
      boards: reviewed.filter((board) => board.some((loss) => loss.skill === skill)).length,
      errors: losses.filter(({ isError }) => isError).length,
      imps: Math.round(10 * losses.reduce((sum, { imps }) => sum + imps, 0)) / 10,
    };
  });
  return { skills, reviewed: reviewed.length, unreviewed };
};
