import { type CheckedInputOf, type GameSummary, Refused } from '@tenace/api';
import { type Board, InputError, type StrategyName } from '@tenace/domain';
import { type CourseName, checkingLesson, courseId, type Lesson, lessonText } from '@tenace/lessons';
import { type GameLesson, type GameSettings, isGameOver, lessonBoard, withLastResults } from '@tenace/table';
import { v4 as newId } from 'uuid';
import { ownGame } from '../games/own-game.ts';
import { playStateOf } from '../games/play-state.ts';
import type { SharedLessons } from '../ports/store.ts';
import type { Context, Handler } from '../services.ts';
import { base64urlDigest } from '../shared/digest.ts';
import { withPauses } from '../shared/pauses.ts';
import { runWithin, SYSTEM_ANSWER } from '../shared/time-limits.ts';
import { namedSystem } from '../systems/named-system.ts';
import { refuseIfBroken } from '../systems/systems.ts';
import { lessonResults } from './results.ts';

export const MOST_SHARED = 1000;

/** 132 bits of the hash: short enough to type, and too many to guess. */
const ID_LENGTH = 22;

export interface FoundLesson extends Pick<GameLesson, 'id' | 'isSealed' | 'editor'> {
  readonly lesson: Lesson;
}

function sharedLessons({ store }: Context): SharedLessons {
  if (store.lessons) return store.lessons;
  throw new Refused('needs-server', "That link is to a lesson on a server. Open it with that server's address.");
}

export async function givenLesson(value: unknown): Promise<FoundLesson> {
  const lesson = await withPauses(checkingLesson(value));
  return { lesson, id: base64urlDigest(lessonText(lesson)).slice(0, ID_LENGTH) };
}

export async function sharedLesson(context: Context, id: string): Promise<FoundLesson> {
  const text = /^[\w-]+$/.test(id) ? await sharedLessons(context).read(id) : null;
  if (text === null) throw new Refused('no-such-lesson', 'There is no such lesson here. The link may be cut short.');
  return { id, lesson: JSON.parse(text), isSealed: true };
}

/** Its id is the same in every system, so that a player's games of it can be found. */
async function courseLesson(context: Context, name: CourseName, systemId: string | undefined): Promise<FoundLesson> {
  const system = await namedSystem(context, systemId);
  const lesson = await runWithin(context.threads, 'courseLesson', { name, system }, SYSTEM_ANSWER);
  // Only a server has anything to keep from the pupil's browser.
  return { id: courseId(name), lesson, isSealed: context.store.lessons !== undefined };
}

function namedLesson(context: Context, input: CheckedInputOf<'lessonOutline'>): Promise<FoundLesson> {
  const { lesson, lesson_id, course, system } = input;
  if ([lesson, lesson_id, course].filter(Boolean).length !== 1)
    throw new InputError('Give one of "lesson", "lesson_id" and "course".');
  if (course) return courseLesson(context, course, system ?? undefined);
  if (system) throw new InputError('Give "system" only with "course": any other lesson has its own.');
  return lesson_id ? sharedLesson(context, lesson_id) : givenLesson(lesson);
}

export async function refuseBrokenSystems(context: Context, { systems }: Lesson): Promise<void> {
  const own = Object.values(systems).flatMap(({ source }) => (typeof source === 'string' ? [] : [source]));
  for (const files of new Map(own.map((each) => [JSON.stringify(each), each])).values())
    await refuseIfBroken(context, files);
}

export function settingsOf({ id, lesson, isSealed, editor }: FoundLesson, strategy: StrategyName): GameSettings {
  const { title, pages, scoring, boards, systems } = lesson;
  const kept = {
    lesson: { id, title, pages, scoring, boards, ...(isSealed && { isSealed }), ...(editor && { editor }) },
  };
  return {
    name: title,
    mode: 'practice',
    seat: boards[0]?.seat ?? 'S',
    strategy,
    seed: null,
    firstBoard: lessonBoard(kept, 1) as Board,
    boardCount: boards.length,
    systems,
    ...kept,
  };
}

export const shareLesson: Handler<'shareLesson'> = async (context, input) => {
  const [shared, { id, lesson }] = [sharedLessons(context), await givenLesson(input.lesson)];
  if ((await shared.read(id)) !== null) return { lesson_id: id };
  const player = await context.caller.enrol();
  if ((await shared.countBy(player)) >= MOST_SHARED)
    throw new Refused('too-many-lessons', `You have shared ${MOST_SHARED} lessons here. Send this one as a file.`);
  await refuseBrokenSystems(context, lesson);
  await shared.keep(id, player, lessonText(lesson));
  return { lesson_id: id };
};

async function latestGameOf({ caller, store }: Context, id: string): Promise<GameSummary | undefined> {
  const player = await caller.player();
  if (player)
    for await (const game of store.games.summariesOf(player))
      if (game.lesson?.id === id && !game.lesson.editor) return game;
  return undefined;
}

export const lessonOutline: Handler<'lessonOutline'> = async (context, input) => {
  const { id, lesson } = await namedLesson(context, input);
  const { game_id = null, game_over = false } = (await latestGameOf(context, id)) ?? {};
  const { title, pages, boards } = lesson;
  return { lesson_id: id, title, pages, board_count: boards.length, game_id, game_over };
};

async function removeTrials({ store, tables }: Context, player: string): Promise<void> {
  const trials: string[] = [];
  for await (const game of store.games.summariesOf(player)) if (game.lesson?.editor) trials.push(game.game_id);
  for (const id of trials) {
    await store.games.delete(id);
    tables.forget(id);
  }
}

export const startLesson: Handler<'startLesson'> = async (context, input) => {
  const found = await namedLesson(context, input);
  if (input.lesson) await refuseBrokenSystems(context, found.lesson);
  const { editor, strategy } = input;
  const [settings, player] = [settingsOf({ ...found, editor }, strategy), await context.caller.enrol()];
  if (editor) await removeTrials(context, player);
  return playStateOf(await context.tables.create({ id: newId(), player, settings }));
};

export const lessonSummary: Handler<'lessonSummary'> = async (context, { game_id }) => {
  const game = await ownGame(context, game_id);
  const { lesson } = game.settings;
  if (!lesson) throw new Refused('no-such-lesson', 'This game is not a lesson.');
  const { id, title, pages, boards } = lesson;
  const game_over = isGameOver(withLastResults(game));
  return { lesson_id: id, title, pages, board_count: boards.length, game_id, game_over, boards: lessonResults(game) };
};
