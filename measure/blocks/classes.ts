import { MOST_PUPILS, type PlayState } from '@tenace/api';
import { MOST_BOARDS, recordOf } from '@tenace/domain';
import { BLANK_LESSON, BLANK_SCRIPT } from '@tenace/lessons';
import { Caller } from '../caller.ts';
import type { Asker } from './asker.ts';
import { playedBoard } from './games.ts';

/** Passed out by each pupil. */
const BOARDS_PLAYED = 8;

async function passOut(pupil: Caller, start: PlayState): Promise<void> {
  let state = start;
  for (let count = 0; count < BOARDS_PLAYED; count++) state = await pupil.act('next-board', await pupil.step(state));
}

export async function fullClass(player: Asker): Promise<void> {
  const { deal, vul } = recordOf(playedBoard(1));
  const passes = { dealer: 'W', auction: ['Pass', 'Pass', 'Pass'], start: 3 };
  const board = { ...BLANK_SCRIPT, deal, vul, ...passes, after: 'x'.repeat(7500) };
  const lesson = { ...BLANK_LESSON, title: 'Long', boards: Array(MOST_BOARDS).fill(board) };
  const what = `a lesson of 1 MB, and ${MOST_PUPILS} pupils who have played ${BOARDS_PLAYED} boards`;
  const { class_id } = await player.ask('setClass', 'a lesson of 1 MB', { lesson, strategy: 'baseline' });
  for (let count = 1; count < MOST_PUPILS; count++) {
    const pupil = new Caller(player.url);
    await passOut(pupil, await pupil.ask('join-class', { class_id, name: `Pupil ${count}` }));
  }
  await player.ask('classOutline', what, { class_id });
  const { game_id, version } = await player.ask('joinClass', what, { class_id, name: 'Last' });
  await player.ask('makeCall', what, { game_id, version, call: 'Pass' });
  await player.ask('classTraveller', what, { game_id });
  await player.ask('lessonReport', what, { game_id });
  await player.ask('classGrid', what, { class_id });
  await player.ask('pupilBoard', what, { class_id, pupil: 1, board: 1 });
  await player.ask('removePupil', what, { class_id, pupil: 1 });
  await player.ask('listClasses', what, {});
  await player.ask('deleteClass', what, { class_id });
}
