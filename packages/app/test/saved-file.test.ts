import { createHash } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { Unavailable } from '@tenace/app/store';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { coachBlaming, notrump, playerAt, TWO_TRICKS } from '../../../test/store-contract/application.ts';
import { browserPlace } from '../../../test/store-contract/stores.ts';
import { lineOf } from '../src/saved-games/lines.ts';

const newPlayer = async (options = {}) => playerAt(await browserPlace(), options);
const textOf = async (player) => new TextDecoder().decode((await player.call('saveGames', {})).bytes);
const open = (player, file) => player.call('openGames', { bytes: new Uint8Array(Buffer.from(file)) });

let saving = null;

/** A file with a system, a reviewed board, and a game with every kind of action. */
function savedText() {
  saving ??= (async () => {
    const player = await newPlayer({ runners: { review: coachBlaming(['S7']) } });
    await player.call('saveSystem', { name: 'Zoë’s 🂡', files: notrump('12-14') });
    let state = await player.settle(await player.move(await player.start({ seat: 'N', seed: 2 })));
    for (const [name, rest] of [
      ['claim', { tricks: 0 }],
      ['undo'],
      ['finishBoard'],
      ['replayBoard'],
      ['hint'],
      ['makeCall', { call: 'Pass' }],
      ['nextBoard'],
    ])
      state = await player.settle(await player.act(name, state, rest));
    const { game_id } = await player.start({ mode: 'imps', board: TWO_TRICKS });
    await player.call('review', { game_id });
    return textOf(player);
  })();
  return saving;
}

/** The file with its entries changed, and a checksum to match. */
function rewritten(text, change) {
  const entries = text
    .trim()
    .split('\n')
    .slice(0, -1)
    .map((line) => JSON.parse(line));
  const [reviewed, played] = entries.flatMap(({ game }) => game ?? []);
  change({ entries, reviewed, played });
  const lines = entries.map((entry) => `${lineOf(entry)}\n`).join('');
  return `${lines}{"sha256":"${createHash('sha256').update(lines).digest('hex')}"}\n`;
}

async function expectRefusal(file, code, words) {
  const player = await newPlayer();
  await expect(open(player, file)).rejects.toMatchObject({ code, message: expect.stringContaining(words) });
  expect((await textOf(player)).trim().split('\n')).toHaveLength(2);
}

test.each([
  ['as it was saved', (text) => text],
  ['with its checksum made again', (text) => rewritten(text, () => {})],
  ['with Windows line ends', (text) => text.replaceAll('\n', '\r\n')],
  ['with a byte-order mark', (text) => `\uFEFF${text}`],
  ['as UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ['with blank lines and spaces', (text) => `\n${text.replaceAll('\n', ' \n\n')}`],
  ['without its last line end', (text) => text.trim()],
])('a file opens %s', async (_, change) => {
  const player = await newPlayer();
  expect(await open(player, change(await savedText()))).toMatchObject({ games: { added: 2 }, mistakes: 1 });
  expect((await player.call('listSystems', {})).systems).toMatchObject([{ name: 'Zoë’s 🂡' }]);
});

test.each([
  ['empty', () => '', 'empty'],
  ['of deals', () => '[Board "1"]\n', 'not a file that "Save my games" wrote'],
  ['compressed', (text) => gzipSync(text), 'unzip'],
  ["a server's backup", () => '{"format":"tenace-backup","migration":"006-keepers"}\n', 'tenace restore'],
  ['from a newer release', (text) => text.replace(/"version":\d+/, '"version":99'), 'newer Tenace'],
  ['cut within a line', (text) => text.slice(0, text.length / 2), 'cut short'],
  ['cut before its last line', (text) => text.slice(0, text.lastIndexOf('{')), 'cut short'],
  ['changed by one letter', (text) => text.replace('"seat":"N"', '"seat":"E"'), 'damaged'],
  ['two files in one', (text) => text + text, 'more after the end'],
])('a file that is %s is refused in a sentence, and changes nothing', async (_, change, words) => {
  await expectRefusal(change(await savedText()), 'bad-file', words);
});

test('a file past the limit is refused', () => expectRefusal(Buffer.alloc(50 * 2 ** 20 + 1), 'too-large', '50 MB'));

test.each([
  ['an illegal call', ({ played }) => played.actions.splice(1, 0, { kind: 'move', move: '1C' })],
  ['an undo of nothing', ({ played }) => played.actions.unshift({ kind: 'undo' })],
  [
    'a deal during a board',
    ({ played }) => played.actions.unshift({ kind: 'deal', board: played.settings.firstBoard }),
  ],
  ['a claim of tricks that are lost', ({ reviewed }) => Object.assign(reviewed.settings.firstBoard, { claimed: 13 })],
  [
    'a card in two hands',
    ({ played }) => Object.assign(played.settings.firstBoard.deal, { S: played.settings.firstBoard.deal.N }),
  ],
  [
    'a pack that is not what its hash says',
    ({ entries }) => Object.assign(entries.find(({ pack }) => pack).pack, { 'x.yaml': '' }),
  ],
  ['par for a board that it has not', ({ played }) => played.pars.push({ board: 99, par: 0 })],
  ['an id that is no id', ({ played }) => Object.assign(played, { id: '../x' })],
  ['an entry of no known kind', ({ entries }) => entries.push({ other: 1 })],
])('a file with a good checksum and %s changes nothing', async (_, change) => {
  const text = await savedText();
  await expectRefusal(rewritten(text, change), 'bad-file', 'damaged');
});

test('whatever value is changed in a file, it is refused, or all that it adds can be read', async () => {
  const text = await savedText();
  const placesIn = (value) =>
    Object.keys(Object(value) === value ? value : {})
      .slice(0, 12)
      .flatMap((key) => [[value, key], ...placesIn(value[key])]);
  const anyValue = fc.oneof(
    fc.constantFrom(undefined, null, 0, -1, 2 ** 31, 'N', 'SA', 'Pass', [], {}),
    fc.jsonValue({ maxDepth: 1 }),
  );
  await fc.assert(
    fc.asyncProperty(fc.nat(), anyValue, async (index, value) => {
      const player = await newPlayer();
      const file = rewritten(text, ({ played, reviewed }) => {
        const places = placesIn([played, reviewed]).filter(([, key]) => key !== 'length');
        const [holder, key] = places[index % places.length];
        holder[key] = value;
      });
      const refusal = await open(player, file).then(
        () => null,
        (error) => error.code,
      );
      const { games } = await player.call('listGames', {});
      expect([refusal, games.length]).toEqual(refusal ? ['bad-file', 0] : [null, 2]);
      for (const game of games) await player.state(game);
      await player.call('history', {});
    }),
    { numRuns: 40 },
  );
});

test('a file with more systems than a player may have changes nothing', async () => {
  const file = rewritten(await savedText(), ({ entries }) =>
    entries.push(...Array(200).fill(entries.find(({ system }) => system))),
  );
  await expectRefusal(file, 'too-many-systems', 'more than 200');
});

test('when storage fills part way, the games that are in are whole, and opening it again adds the rest', async () => {
  const store = (await browserPlace()).connect();
  let room = 1;
  const add = (addition) =>
    room-- > 0 ? store.transfers.add(addition) : Promise.reject(new Unavailable('storage-full', 'No room.', ''));
  const player = await newPlayer({ store: { ...store, transfers: { ...store.transfers, add } } });
  await expect(open(player, await savedText())).rejects.toMatchObject({
    code: 'storage-full',
    message: expect.stringContaining('Open it again'),
  });
  room = 2;
  expect((await open(player, await savedText())).games).toMatchObject({ added: 1, unchanged: 1 });
});

test('when reviews would make the file too large to open, they are left out and the games are not', async () => {
  const store = (await browserPlace()).connect();
  const reviewsOf = async () => [{ id: '', coach_version: 1, part: { names: { N: 'x'.repeat(50 * 2 ** 20) } } }];
  const player = await newPlayer({ store: { ...store, transfers: { ...store.transfers, reviewsOf } } });
  await open(player, await savedText());
  expect(await open(await newPlayer(), await textOf(player))).toMatchObject({ games: { added: 2 }, mistakes: 1 });
});

test('an answer to a problem opens as version 2 wrote it, and one that is out of range is refused', async () => {
  const attempt = JSON.parse(
    '{"item":"0a1b2c3d","skill":"defence","theme":"switch","rating":1560,"day":"2027-01-04","place":1,"is_right":true,"at":"2027-01-04T10:00:00.000Z","game_id":"813ce86d-415d-5d3b-bbaf-39f1f03e6830"}',
  );
  const text = await savedText();
  const fileWith = (fields) =>
    rewritten(text, ({ entries }) => entries.push({ attempts: [{ ...attempt, ...fields }] }));
  expect(await open(await newPlayer(), fileWith({}))).toMatchObject({ attempts: 1 });
  for (const fields of [{ rating: 1e300 }, { day: '2027-02-30' }, { skill: 'poker' }, { item: 'a\u0000' }])
    await expectRefusal(fileWith(fields), 'bad-file', 'damaged');
});
