// Keeps a database written by this release, with its backup and the answers that it gave, in fixtures/VERSION.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { seededRandom } from '@tenace/domain';
import Libsql from 'libsql';
import { accepted, clientOf } from '../../apps/server/test/client.ts';
import { PROGRAM, Running } from '../../measure/running.ts';
import manifest from '../../package.json' with { type: 'json' };

const folder = join(import.meta.dirname, 'fixtures', manifest.version);
if (existsSync(folder)) throw new Error(`${folder} exists, and a released database is never written again.`);

const DEAL = 'N:KQ4.AJ8.Q987.J32 T98.765.432.AKQ4 765.432.AKJT.T98 AJ32.KQT9.65.765';
const THREE_NOTRUMP = { deal: DEAL, dealer: 'N', auction: ['1NT', 'Pass', '3NT', 'Pass', 'Pass', 'Pass'] };
const WEAK_NOTRUMP = {
  'mine.yaml': 'format: 1\nextends: sayc\nrules:\n  - id: open-1nt\n    when: hcp 12-14, balanced\n',
};

/** A later release may word things better. */
const WORDING = ['display_message', 'reason'];

const data = mkdtempSync(join(tmpdir(), 'tenace-'));
const server = new Running(['serve', '--port', '0', '--data', data]);
const client = clientOf(await server.serve());
const random = seededRandom(1);
const act = async (route, state, rest = {}) => client.settle(accepted(await client.act(route, state, rest)));
const start = (options) => client.start({ strategy: 'baseline', seed: 7, ...options });
const questions = [];

async function finished(state) {
  const end = await client.playOut(state, random);
  const board = { game_id: end.game_id, board: end.board };
  questions.push(['export', { ...board, format: 'json' }]);
  if (end.running_score) questions.push(['traveller', board]);
  return end;
}

async function playEverything() {
  const { system_id } = accepted(await client.post('save-system', { name: 'Zoë’s weak ♠', files: WEAK_NOTRUMP }));
  questions.push(['systems', {}], ['system', { system_id }]);
  const ownSystem = await start({ board: { deal: DEAL, dealer: 'N' }, systems: { NS: system_id } });
  questions.push(['meanings', { game_id: ownSystem.game_id }]);

  const reviewed = await finished(await start({ board: THREE_NOTRUMP }));
  questions.push(['review', { game_id: reviewed.game_id }], ['mistakes', {}]);

  // Between them, these log every kind of action.
  let state = await client.settle(await client.move(await start({ board: THREE_NOTRUMP })));
  state = await act('claim', await act('hint', await act('undo', state)), { tricks: 0 });
  await act('finish-board', await act('replay-board', state));

  for (const mode of ['rubber', 'chicago', 'imps', 'matchpoints'])
    await act('next-board', await finished(await start({ mode, seat: 'E' })));
  const boards = [{ board: 5, deal: DEAL, contract: '3NT', declarer: 'N', tricks: 7, names: { N: 'Open room' } }];
  await finished(await start({ mode: 'imps', boards }));
  await start({ practise: { rule: 'open-1nt' } });
}

try {
  await playEverything();
  while (accepted(await client.get('history')).waiting) await sleep(200);
  const { link } = accepted(await client.post('player', { name: 'Zoë' }));
  const { games } = accepted(await client.get('games'));
  questions.push(['games', {}], ['history', {}], ...games.map(({ game_id }) => ['get-play-state', { game_id }]));
  const answers = [];
  for (const [route, query] of questions)
    answers.push({ route, query, body: accepted(await client.get(route, query)) });

  // It dies with a robot on turn and another table playing, for the next release to take up.
  const other = clientOf(client.url);
  const { game_id } = accepted(await other.post('games', { mode: 'imps', strategy: 'expert', board: THREE_NOTRUMP }));
  await other.get('games');
  await server.stop('SIGKILL');

  const file = join(data, 'tenace.sqlite');
  const db = new Libsql(file);
  db.exec('PRAGMA wal_checkpoint(TRUNCATE)');
  db.close();
  const kept = {
    cookie: client.cookie,
    token: new URL(link).hash.slice(1),
    waiting: { cookie: other.cookie, game_id },
    answers,
  };
  const files = {
    'tenace.sqlite.gz': readFileSync(file),
    'backup.jsonl.gz': execFileSync(process.execPath, [PROGRAM, 'backup', '-', '--data', data], { maxBuffer: 1 << 26 }),
    'answers.json.gz': JSON.stringify(kept, (key, value) => (WORDING.includes(key) ? undefined : value)),
  };
  mkdirSync(folder, { recursive: true });
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), gzipSync(content));
} finally {
  await server.stop();
  rmSync(data, { recursive: true });
}
