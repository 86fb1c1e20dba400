import { listProblems } from '@tenace/problems';
import { v4 as newId } from 'uuid';
import type { Attempt } from '../../packages/app/src/ports/store.ts';
import { ATTEMPTS_TO_A_LINE, type Entry } from '../../packages/app/src/saved-games/entries.ts';
import type { Asker } from './asker.ts';
import { fileOf } from './games.ts';

/** A file of ten answers a day up to yesterday, with one in three missed. Each is at a problem that is not shipped. */
export async function fileOfAnswers(days: number): Promise<Uint8Array<ArrayBuffer>> {
  const [problems, entries] = [await listProblems(), [] as Entry[]];
  const attempts = Array.from({ length: 10 * days }, (_, count): Attempt => {
    const { skill, theme, rating } = problems[count % problems.length] as (typeof problems)[number];
    const at = new Date(Date.now() - (days + 1 - count / 10) * 24 * 3600_000).toISOString();
    const when = { day: at.slice(0, 10), at, place: 1 + (count % 10) };
    return { item: `old-${count}`, skill, theme, rating, ...when, is_right: count % 3 > 0, game_id: newId() };
  });
  for (let from = 0; from < attempts.length; from += ATTEMPTS_TO_A_LINE)
    entries.push({ attempts: attempts.slice(from, from + ATTEMPTS_TO_A_LINE) });
  return fileOf(entries);
}

export async function manyAnswers(player: Asker): Promise<void> {
  const [what, day] = ['200,000 answers', new Date().toISOString().slice(0, 10)];
  await player.ask('openGames', what, { bytes: await fileOfAnswers(20_000) });
  const { game_id, version } = await player.ask('startProblem', what, { day, among: 'bidding' });
  await player.ask('makeCall', what, { game_id, version, call: 'Pass' });
  await player.ask('problemResult', what, { game_id });
  await player.ask('problemLayout', what, { game_id });
  await player.ask('todaysTen', what, { day });
  await player.ask('training', what, { day });
  await player.ask('saveGames', what, {});
}
