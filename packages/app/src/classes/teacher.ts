import { type ClassGrid, type PupilAttempt, Refused } from '@tenace/api';
import { type Lesson, lessonText } from '@tenace/lessons';
import type { Game } from '@tenace/table';
import { v4 as newId } from 'uuid';
import { givenLesson, refuseBrokenSystems } from '../lessons/lessons.ts';
import type { ClassRecord } from '../ports/store.ts';
import type { Context, Handler } from '../services.ts';
import { base64urlDigest, hexDigest } from '../shared/digest.ts';
import { type Pause, pauses } from '../shared/pauses.ts';
import { attemptAt, boardsTried, classBoardOf, pupilBoardOf } from './attempts.ts';
import { classesOf, taughtClass } from './find-class.ts';

export const MOST_CLASSES = 200;

/** 64 bits: few enough to copy from a blackboard, and too many to guess. */
const ID_LENGTH = 16;

async function attemptsIn({ pupilErrors }: Context, game: Game, pause: Pause): Promise<PupilAttempt[]> {
  const attempts: PupilAttempt[] = [];
  for (const board of boardsTried(game)) {
    const errors = await pupilErrors.on(game, board);
    attempts.push({
      ...attemptAt(game, board),
      errors: errors?.map(({ reason: _reason, ...error }) => error) ?? null,
    });
    await pause();
  }
  return attempts;
}

async function gridOf(context: Context, { class_id, name, key, lesson }: ClassRecord): Promise<ClassGrid> {
  const { title, scoring, boards }: Lesson = JSON.parse(lesson);
  const [joined, pause] = [await classesOf(context).pupilsOf(class_id), pauses()];
  const games = await context.tables.openAll(joined.map(({ game_id }) => game_id));
  const pupils: ClassGrid['pupils'] = [];
  for (const pupil of joined) {
    const game = games.get(pupil.game_id);
    pupils.push({ pupil: pupil.place, name: pupil.name, attempts: game ? await attemptsIn(context, game, pause) : [] });
  }
  return { class_id, name, key, title, scoring, boards: boards.map((each, at) => classBoardOf(each, at + 1)), pupils };
}

export const setClass: Handler<'setClass'> = async (context, { name, strategy, ...input }) => {
  const [classes, { lesson }] = [classesOf(context), await givenLesson(input.lesson)];
  const player = await context.caller.enrol();
  if ((await classes.setBy(player)).length >= MOST_CLASSES)
    throw new Refused('too-many-classes', `You have ${MOST_CLASSES} classes here. Delete one that is over.`);
  await refuseBrokenSystems(context, lesson);
  const record = {
    class_id: hexDigest(newId()).slice(0, ID_LENGTH),
    key: base64urlDigest(newId()),
    player,
    name,
    title: lesson.title,
    strategy,
    created_at: new Date().toISOString(),
    lesson: lessonText(lesson),
  };
  await classes.create(record);
  return gridOf(context, record);
};

export const listClasses: Handler<'listClasses'> = async (context) => {
  const [classes, player] = [classesOf(context), await context.caller.player()];
  return { classes: player ? await classes.setBy(player) : [] };
};

export const deleteClass: Handler<'deleteClass'> = async (context, input) => {
  await classesOf(context).delete((await taughtClass(context, input)).class_id);
  return listClasses(context, {});
};

export const classGrid: Handler<'classGrid'> = async (context, input) =>
  gridOf(context, await taughtClass(context, input));

export const removePupil: Handler<'removePupil'> = async (context, input) => {
  const found = await taughtClass(context, input);
  await classesOf(context).remove(found.class_id, input.pupil);
  return gridOf(context, found);
};

/** A pupil is named by their place in the class, so no other game of theirs can be asked for. */
export const pupilBoard: Handler<'pupilBoard'> = async (context, input) => {
  const pupils = await classesOf(context).pupilsOf((await taughtClass(context, input)).class_id);
  const pupil = pupils.find(({ place }) => place === input.pupil);
  if (!pupil) throw new Refused('no-such-board', 'That pupil is not in this class.');
  const game = await context.tables.open(pupil.game_id);
  const board = game && boardsTried(game).find((each) => each.board === input.board);
  if (!board) throw new Refused('no-such-board', `That pupil has not come to board ${input.board}.`);
  return { ...pupilBoardOf(game, board, await context.pupilErrors.on(game, board)), name: pupil.name };
};
