import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { seededRandom } from '@tenace/domain';
import { afterEdit } from '@tenace/lessons';
import { accepted, clientOf } from '../../apps/server/test/client.ts';
import { LESSON } from '../../packages/lessons/test/sample.ts';

const DEAL = 'N:KQ4.AJ8.Q987.J32 T98.765.432.AKQ4 765.432.AKJT.T98 AJ32.KQT9.65.765';
export const THREE_NOTRUMP = { deal: DEAL, dealer: 'N', auction: ['1NT', 'Pass', '3NT', 'Pass', 'Pass', 'Pass'] };
const WEAK_NOTRUMP = {
  'mine.yaml': `format: 1
extends: sayc
with: [dont]
settings: { jump_overcalls: intermediate }
carding: { attitude: upside-down }
rules:
  - id: open-1nt
    when: hcp 12-14, balanced
`,
};

const random = seededRandom(1);
const day = new Date().toISOString().slice(0, 10);

/** Plays as `client`, and notes what to ask of each later release. */
function recorder(client) {
  const questions = [];
  const note = (route, query = {}, method = 'get') => questions.push({ route, query, method });
  return {
    note,
    act: async (route, state, rest = {}) => client.settle(accepted(await client.act(route, state, rest))),
    start: (options) => client.start({ strategy: 'baseline', seed: 7, ...options }),
    begin: async (route, body) => client.settle(accepted(await client.post(route, body))),

    async finished(state) {
      const end = await client.playOut(state, random);
      const board = { game_id: end.game_id, board: end.board };
      // The traveller says when the other tables have finished, and the export holds their results.
      if (end.running_score) note('traveller', board);
      note('export', { ...board, format: 'json' });
      return end;
    },

    /** Each is taken once no work on it is left. */
    async answers() {
      const answers = [];
      for (const question of questions) {
        const ask = async () => accepted(await client[question.method](question.route, question.query));
        while (isWaiting(await ask())) await sleep(200);
        answers.push({ ...question, body: await ask() });
      }
      return answers;
    },
  };
}

const isWaiting = (body) =>
  body.waiting ||
  body.running_score?.waiting ||
  body.pupils?.some(({ attempts }) => attempts.some(({ score_ns, errors }) => score_ns !== null && !errors));

async function playGames(client, { note, act, start, finished }) {
  const { system_id } = accepted(await client.post('save-system', { name: 'Zoë’s weak ♠', files: WEAK_NOTRUMP }));
  note('systems');
  note('system', { system_id });
  const ownSystem = await start({ board: { deal: DEAL, dealer: 'N' }, systems: { NS: system_id, EW: 'acol' } });
  note('meanings', { game_id: ownSystem.game_id });

  const reviewed = await finished(await start({ board: THREE_NOTRUMP }));
  note('review', { game_id: reviewed.game_id });
  note('mistakes');

  // Between them, these log every kind of action.
  let state = await client.settle(await client.move(await start({ board: THREE_NOTRUMP })));
  state = await act('count-hands', await act('hint', await act('undo', state)));
  state = await act('claim', state, { tricks: 0 });
  await act('finish-board', await act('replay-board', state));

  for (const mode of ['rubber', 'chicago', 'imps', 'matchpoints'])
    await act('next-board', await finished(await start({ mode, seat: 'E' })));
  const boards = [{ board: 5, deal: DEAL, contract: '3NT', declarer: 'N', tricks: 7, names: { N: 'Open room' } }];
  await finished(await start({ mode: 'imps', boards }));
  await start({ practise: { rule: 'open-1nt' } });
}

async function learnAndTeach(client, { note, act, start, begin, finished }) {
  for (const drill of ['declare', 'defend', 'lead', 'bid']) await finished(await start({ drill }));

  for (let count = 0; count < 4; count++) await client.move(await begin('start-problem', { day }), random);
  note('training', { day });

  const draft_id = randomUUID();
  accepted(await client.post('save-draft', { draft_id, revision: afterEdit([], randomUUID()), lesson: LESSON }));
  note('draft', { draft_id });
  const { game_id } = await act('next-board', await client.playOut(await begin('start-lesson', { lesson: LESSON })));
  note('lesson-summary', { game_id });
}

/** Stores some of all that a file of saved games holds. Gives questions about it, with their answers. */
export async function playAlone(client) {
  const player = recorder(client);
  await playGames(client, player);
  await learnAndTeach(client, player);
  player.note('games');
  player.note('history');
  for (const { game_id } of accepted(await client.get('games')).games) player.note('get-play-state', { game_id });
  return player.answers();
}

/** The same for what that file leaves out: a shared lesson, a class, today's boards and a problem's own game. */
export async function playInCompany(teacher) {
  const { note, begin, answers } = recorder(teacher);
  const { lesson_id } = accepted(await teacher.post('share-lesson', { lesson: LESSON }));
  note('lesson-outline', { lesson_id }, 'post');

  const { class_id } = accepted(await teacher.post('set-class', { lesson: LESSON, name: 'Tuesday' }));
  const pupil = clientOf(teacher.url);
  await pupil.playOut(accepted(await pupil.post('join-class', { class_id, name: '=1+1' })), random);
  note('class-grid', { class_id }, 'post');
  note('classes');

  await teacher.playOut(await begin('start-daily', {}), random);
  note('daily', { day: accepted(await teacher.get('daily')).day });

  const { game_id } = await teacher.move(await begin('start-problem', { day }), random);
  note('problem-result', { game_id });
  note('todays-ten', { day });
  return { cookie: teacher.cookie, answers: await answers() };
}
