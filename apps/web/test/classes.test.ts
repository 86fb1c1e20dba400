import { deflateSync } from 'node:zlib';
import { packedText, unpackedText } from '@tenace/lessons';
import { expect, test } from 'vitest';
import { HOLD_UP } from '../../../packages/lessons/test/sample.ts';
import { commonMistakes } from '../src/classes/grid/common-mistakes.ts';
import { csvOf } from '../src/classes/grid/csv.ts';
import { parseResults, readResults, resultsText } from '../src/classes/sent/results-file.ts';
import { sentGrid, toldApart } from '../src/classes/sent/sent-grid.ts';

const [ACE, KING] = ['SA', 'HK'].map((move, at) => ({
  step: 9 + 4 * at,
  trick: 1 + at,
  move,
  better: 'S3',
  reason: '',
}));

function results(name, { tricks = 9, score_ns = 400, chosen = 'S3', errors = [] } = {}) {
  const { deal, dealer, vul, seat, auction, play } = HOLD_UP;
  const board = {
    ...{ board: 1, deal, dealer, vul, seat, auction, play, contract: '3NT', declarer: 'S', tricks, score_ns, errors },
    assisted: false,
    questions: [{ step: 9, prompt: 'Do you win it?', answer: 'S3' }],
    answers: [{ chosen, is_right: chosen === 'S3' }],
  };
  return { lesson_id: 'a', game_id: name, title: 'Holding up', scoring: 'imps', name, boards: [board] };
}

const gridOf = (...all) => sentGrid(toldApart(all.map((each, pupil) => ({ ...each, pupil }))));

const DOWN = { tricks: 8, score_ns: -50, chosen: 'SA', errors: [ACE, KING] };

test('the CSV has a line for each attempt, with numbers as numbers', () => {
  const grid = gridOf(results('Zoë "Z", Jr'), results('Ann', DOWN), { ...results('Ben'), boards: [] });
  expect(csvOf(grid).split('\r\n')).toEqual([
    '\uFEFF"Pupil","Board","Contract","Declarer","Tricks","Score","IMPs","Assisted","Questions","Right","Answers","Errors","Errors made"',
    '"Ann",1,"3NT","S",8,-50,-10,"no",1,0,"SA wrong",2,"Trick 1: SA, Trick 2: HK"',
    '"Ben",,,,,,,,,,,,',
    '"Zoë ""Z"", Jr",1,"3NT","S",9,400,10,"no",1,1,"S3 right",0,',
    '',
  ]);
});

test.each(['=1+1', '+1', '-1+2', '@SUM(A1)', '\u200b=1', '＝1'])('the name %s stays text in the CSV', (name) => {
  expect(csvOf(gridOf(results(name)))).toContain(`\r\n"'${name}",1,`);
});

test('the mistake that most pupils made comes first, and a wrong answer is not also listed as an error', () => {
  const pupils = [results('Ann', DOWN), results('ann', { errors: [KING] }), results('Cy', { errors: null })];
  const listed = commonMistakes(gridOf(...pupils)).map(({ text, made, outOf }) => [
    text,
    made.map(({ by, move }) => `${by.name} ${move}`),
    outOf,
  ]);
  expect(listed).toEqual([
    ['Trick 2', ['Ann HK', 'ann (2) HK'], 2],
    ['Do you win it?', ['Ann SA'], 3],
  ]);
});

test('results come back the same from a link, and from a file in UTF-16', async () => {
  const sent = results('Zoë', DOWN);
  expect(parseResults(await unpackedText(await packedText(resultsText(sent))))).toEqual(sent);
  expect(await readResults(new Blob([Buffer.from(`\uFEFF${resultsText(sent)}`, 'utf16le')]))).toEqual(sent);
});

test('results that are cut, too large, newer or impossible are refused in a sentence', async () => {
  const text = resultsText(results('Ann'));
  const fileError = (content) => readResults(new Blob([content])).catch(({ message }) => message);
  for (const [from, to] of [
    ['}]}', ''],
    ['"score_ns":400', '"score_ns":990'],
    ['"SK"', '"SA"'],
    ['"3NT","declarer"', '"9Z","declarer"'],
    ['"board":1', '"board":2'],
    ['"lesson_id":"a"', '"lesson_id":"../a"'],
  ])
    expect(await fileError(text.replace(from, to)), to).toMatch(/damaged or cut short/);
  expect(await fileError(text.replace('"version":1', '"version":2'))).toMatch(/newer Tenace/);
  for (const other of ['', 'null', '{"format":"tenace-lesson"}']) expect(await fileError(other)).toMatch(/not a pupil/);
  expect(await fileError(text.padEnd(2 ** 22 + 1))).toMatch(/the most is 4 MB/);
  const swollen = `1.${deflateSync(text.padEnd(2 ** 23)).toString('base64url')}`;
  await expect(unpackedText(swollen)).rejects.toThrow('the most is 1 MB');
});
