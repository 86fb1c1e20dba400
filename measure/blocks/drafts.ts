import { formatDeal, MOST_BOARDS } from '@tenace/domain';
import { BLANK_LESSON, BLANK_SCRIPT, MOST_SITTINGS, type Revision } from '@tenace/lessons';
import { v4 as newId } from 'uuid';
import { MOST_DRAFTS } from '../../packages/app/src/drafts/keep-draft.ts';
import type { Asker } from './asker.ts';
import { boardsTo, playedBoard } from './games.ts';

const longRevision = (): Revision => Array.from({ length: MOST_SITTINGS }, () => ({ id: newId(), edits: 1 }));

export async function largeDrafts(player: Asker): Promise<void> {
  const notes = Array.from({ length: 320 }, (_, step) => ({ step, text: 'x' }));
  const board = { ...BLANK_SCRIPT, deal: formatDeal(playedBoard(1).deal), dealer: 'N', vul: 'None', notes };
  const [draft_id, lesson] = [newId(), { ...BLANK_LESSON, boards: Array(MOST_BOARDS).fill(board) }];
  for (let count = 1; count < MOST_DRAFTS; count++)
    await player.ask('saveDraft', 'one of many', { draft_id: newId(), revision: longRevision(), lesson: BLANK_LESSON });
  const what = `1 MB of short notes, among ${MOST_DRAFTS} lessons`;
  await player.ask('saveDraft', what, { draft_id, revision: longRevision(), lesson });
  await player.ask('getDraft', what, { draft_id });
  await player.ask('listDrafts', what, {});
  const { bytes } = await player.ask('saveGames', what, {});
  await player.ask('openGames', what, { bytes });
  await player.ask('deleteDraft', what, { draft_id });
}

export async function longestLesson(player: Asker): Promise<void> {
  const boards = boardsTo(MOST_BOARDS).map(({ deal, dealer, vul, auction, played }) => ({
    ...BLANK_SCRIPT,
    ...{ deal: formatDeal(deal), dealer, vul, auction, play: played, seat: dealer },
    notes: [...auction, ...played].map((_, step) => ({ step, text: 'x'.repeat(80) })),
  }));
  const [what, lesson] = [`${MOST_BOARDS} boards with a note at each move`, { ...BLANK_LESSON, title: 'Long', boards }];
  const { lesson_id } = await player.ask('shareLesson', what, { lesson });
  await player.ask('lessonOutline', what, { lesson });
  await player.ask('startLesson', 'a lesson of the course', { course: 'stayman', system: 'acol' });
  await player.ask('startLesson', `${what}, by its id`, { lesson_id });
  const { game_id } = await player.ask('startLesson', what, { lesson });
  await player.ask('lessonSummary', what, { game_id });
}
