import type { TodaysTen } from '@tenace/api';
import type { Attempt } from '../ports/store.ts';
import type { Handler } from '../services.ts';
import { amongTen, attemptsOf } from './log.ts';
import { themeName } from './themes.ts';

export const todaysTen: Handler<'todaysTen'> = async (context, { day }) => {
  const player = await context.caller.player();
  const answers: TodaysTen['answers'] = [];
  const isKept = async ({ game_id }: Attempt): Promise<boolean> =>
    (await context.store.games.ownerOf(game_id)) === player;
  for (const attempt of amongTen(await attemptsOf(context, day), day)) {
    const { skill, theme, rating, is_right } = attempt;
    const game_id = (await isKept(attempt)) ? attempt.game_id : null;
    answers.push({ skill, theme: themeName(theme), is_own_error: rating === null, is_right, game_id });
  }
  return { answers };
};
