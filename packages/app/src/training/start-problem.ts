import { STRONGEST_STRATEGY } from '@tenace/domain';
import { TODAYS_PROBLEMS } from '@tenace/problems';
import type { Game, GameHeader, GameLesson } from '@tenace/table';
import { v5 as derivedId } from 'uuid';
import { ownGame } from '../games/own-game.ts';
import { playStateOf } from '../games/play-state.ts';
import { settingsOf } from '../lessons/lessons.ts';
import type { Context, Handler } from '../services.ts';
import { pageOf } from '../shared/page-of.ts';
import { posedError, posedProblem } from './as-lesson.ts';
import { nextProblem } from './choosing.ts';
import { amongTen } from './log.ts';
import { standingOf } from './standing.ts';

/** Enough to look back over a day's work. An answer outlasts its game. */
export const PROBLEM_GAMES_KEPT = 30;
const GAMES_SEARCHED = 250;

/** It looks only among the newest games, so that a long history does not slow the start of a problem. */
async function removeOldProblems({ store, tables }: Context, player: string): Promise<void> {
  const { items } = await pageOf(store.games.startedBy(player), { limit: GAMES_SEARCHED });
  for (const { id } of items.filter(({ summary }) => summary.lesson?.problem).slice(PROBLEM_GAMES_KEPT)) {
    await store.games.delete(id);
    tables.forget(id);
  }
}

/** Of two tabs or taps that start the same problem, the second is given the first one's game. */
async function created(context: Context, header: GameHeader): Promise<Game> {
  try {
    return await context.tables.create(header);
  } catch (error) {
    if ((await context.store.games.ownerOf(header.id)) === null) throw error;
    return ownGame(context, header.id);
  }
}

export const startProblem: Handler<'startProblem'> = async (context, { day, among, system }) => {
  const standing = await standingOf(context, day, system);
  const player = await context.caller.enrol();
  const choice = await nextProblem(context, standing, among, player);
  const place = among === 'today' ? amongTen(standing.attempts, day).length + 1 : null;
  const id = derivedId([player, day, among, place, choice.id, standing.system.name].join(' '), derivedId.URL);
  if (await context.store.games.ownerOf(id)) return playStateOf(await ownGame(context, id));

  const { lesson, ...terms } = await ('error' in choice
    ? posedError(context, choice.error)
    : posedProblem(choice, standing.system));
  const title = place ? `Problem ${place} of ${TODAYS_PROBLEMS}` : 'Problem';
  const settings = settingsOf({ id: 'problem', lesson: { ...lesson, title } }, STRONGEST_STRATEGY);
  const problem = { item: choice.id, ...terms, day, place, among };
  const header = { id, player, settings: { ...settings, lesson: { ...(settings.lesson as GameLesson), problem } } };
  const game = await created(context, header);
  await removeOldProblems(context, player);
  return playStateOf(game);
};
