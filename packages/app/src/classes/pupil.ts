import { MOST_PUPILS, Refused } from '@tenace/api';
import { classLessonId, type Lesson, nameKey } from '@tenace/lessons';
import { type Game, isGameOver, withLastResults } from '@tenace/table';
import { v4 as newId } from 'uuid';
import { firstFinished } from '../games/finished-board.ts';
import { ownGame } from '../games/own-game.ts';
import { playStateOf } from '../games/play-state.ts';
import { settingsOf } from '../lessons/lessons.ts';
import { firstAttempts } from '../lessons/results.ts';
import type { ClassRecord, Pupil } from '../ports/store.ts';
import type { Context, Handler } from '../services.ts';
import { outcomeOf } from './attempts.ts';
import { classesOf, namedClass, noSuchClass } from './find-class.ts';

export const classOutline: Handler<'classOutline'> = async (context, { class_id }) => {
  const [{ name, lesson }, player] = [await namedClass(context, class_id), await context.caller.player()];
  const { title, pages, boards }: Lesson = JSON.parse(lesson);
  const pupil = (await classesOf(context).pupilsOf(class_id)).find((each) => each.player === player);
  const game = pupil && (await context.tables.open(pupil.game_id));
  return {
    name,
    title,
    pages,
    board_count: boards.length,
    pupil: pupil?.name ?? null,
    game_id: game?.id ?? null,
    game_over: game ? isGameOver(withLastResults(game)) : false,
  };
};

function refusalOf(name: string, pupils: readonly Pupil[]): Refused | undefined {
  if (pupils.length >= MOST_PUPILS)
    return new Refused('class-full', `This class is full: it has ${MOST_PUPILS} pupils. Tell your teacher.`);
  if (pupils.some((pupil) => nameKey(pupil.name) === nameKey(name)))
    return new Refused('name-taken', 'Someone in this class already has that name. Add an initial or a surname.');
  return undefined;
}

/** A pupil has one game, and it does not carry the id by which the lesson could be opened outside the class. */
async function gameOf({ tables }: Context, found: ClassRecord, { game_id, player }: Pupil): Promise<Game> {
  const begun = await tables.open(game_id);
  if (begun) return begun;
  const lesson = { id: classLessonId(found.class_id), lesson: JSON.parse(found.lesson), isSealed: true };
  try {
    return await tables.create({ id: game_id, player, settings: settingsOf(lesson, found.strategy) });
  } catch (error) {
    // Another tab may have just created it.
    return (await tables.open(game_id)) ?? Promise.reject(error);
  }
}

export const joinClass: Handler<'joinClass'> = async (context, { class_id, name }) => {
  const [found, player] = [await namedClass(context, class_id), await context.caller.enrol()];
  const isCaller = (pupil: Pupil): boolean => pupil.player === player;
  const isWelcome = (pupils: Pupil[]): boolean => !pupils.some(isCaller) && !refusalOf(name, pupils);
  const pupils = await classesOf(context).admit(class_id, { player, name, game_id: newId() }, isWelcome);
  const pupil = pupils?.find(isCaller);
  if (!pupil) throw (pupils && refusalOf(name, pupils)) ?? noSuchClass();
  return playStateOf(await gameOf(context, found, pupil));
};

export const classTraveller: Handler<'classTraveller'> = async (context, { game_id, board }) => {
  const [classes, own] = [classesOf(context), await ownGame(context, game_id)];
  const [id, { lesson }] = [await classes.ofGame(game_id), own.settings];
  if (!id || !lesson) throw new Refused('no-such-class', 'This game is not in a class.');
  const { board: number, userPosition: seat } = firstFinished(own, board);
  const pupils = await classes.pupilsOf(id);
  const games = await context.tables.openAll(pupils.map((pupil) => pupil.game_id));
  const lines = pupils.flatMap((pupil) => {
    const game = games.get(pupil.game_id);
    const finished = game && firstAttempts(game).find((each) => each.board === number);
    return finished ? [{ ...outcomeOf(finished), name: pupil.name, is_own: pupil.game_id === game_id }] : [];
  });
  return { seat, scoring: lesson.scoring, lines };
};
