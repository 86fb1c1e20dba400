import { highCardPoints, MOST_BOARDS, parseDeal } from '@tenace/domain';
import { checkedLesson } from '@tenace/lessons';
import { expect, test } from 'vitest';
import { FILE_BIDDER } from '../../authoring/src/dealing/file-bidder.ts';
import { lessonFromFile } from '../src/lessons/index.ts';
import { lesson } from './helpers.ts';

const opened = (text, name = 'Week_3.pbn') => lessonFromFile(Buffer.from(text), name, FILE_BIDDER);
const boardOf = (text) => opened(text).lesson.boards[0];

const DEAL = 'N:K642.AK86.J.J532 9.QJT93.AK654.A7 AT873..Q983.QT84 QJ5.7542.T72.K96';
const PBN = `[Dealer "N"]\n[Deal "${DEAL}"]\n[Auction "N"]\n1C 1H 1S Pass 2S Pass 4S AP\n`;
const MOVIE = 'md|3SAT873HDQ983CQT84,SQJ5H7542DT72CK96,SK642HAK86DJCJ532,|';
const CALLS = 'mb|1C1H1Sp2Sp4Sppp|';

test.each(Object.entries(JSON.parse(lesson('expected.json'))))('%s becomes a lesson', (name, expected) => {
  const { lesson: made } = opened(lesson(name), name);
  expect(checkedLesson(made)).toEqual(made);
  expect(made.boards).toMatchObject(
    expected.boards.map(({ deal, dealer, vul, play }) => ({
      ...{ dealer, vul, play },
      deal: expect.stringMatching(deal.replaceAll('-', '\\S+')),
    })),
  );
  for (const [place, { auction }] of expected.boards.entries())
    expect(made.boards[place].auction.slice(0, auction.length)).toEqual(auction);
  for (const text of expected.text_must_show ?? []) expect(JSON.stringify(made)).toContain(text);
  for (const text of expected.text_must_not_show ?? []) expect(JSON.stringify(made)).not.toContain(text);
});

test('missing hands are dealt to fit the calls and the cards played, and a message says so', () => {
  const file =
    '[Dealer "W"]\n[Deal "N:- - T65.QT97.QT9.976 -"]\n[Auction "W"]\n2NT Pass 3NT AP\n[Play "N"]\nC2 DA C9 CA';
  const { lesson: made, messages } = opened(file);
  const { W, E } = parseDeal(made.boards[0].deal);
  expect([20, 21]).toContain(highCardPoints(W));
  expect(W).toContain('CA');
  expect(E.filter((card) => card[0] === 'C')).toEqual([]);
  expect(messages).toEqual([expect.stringContaining('Board 1: The file leaves out North, East and West')]);
  expect(lessonFromFile(Buffer.from(file), '').messages).toEqual([expect.stringContaining('at random')]);
});

test("a quiz takes the file's answer, or else the system's, and holds its reason back", () => {
  const quiz = `[Dealer "N"]\n[Deal "${DEAL}"]\n[Auction "N"]\n1C 1H ____\n`;
  expect(opened(`${quiz}{Your call? Show the suit.}`)).toMatchObject({
    lesson: {
      boards: [
        {
          seat: 'S',
          start: 2,
          auction: ['1C', '1H', '1S'],
          questions: [{ step: 2, prompt: 'Your call?', reason: 'Show the suit.' }],
        },
      ],
    },
    messages: ["Board 1: The file marks no answer, so SAYC's call is taken as right."],
  });
  expect(opened(`{Think. Answer: 2\\S, weak.}\n${quiz}`)).toMatchObject({
    lesson: { boards: [{ auction: ['1C', '1H', '2S'], before: '', questions: [{ reason: 'Answer: 2♠, weak.' }] }] },
    messages: [],
  });
});

test("a handout's pages go before the board that follows, and its last commentary waits for the result", () => {
  const page = (text) => `[Board "9"]\n[Deal ""]\n{${text}}\n\n`;
  const board = `[Board "1"]\n[Deal "${DEAL}"]\n{Plan.}\n[Result ""]\n{Ruff.}\n{HCP 12 14 8 6}\n[BCFlags "1f"]\n\n`;
  expect(opened(page('One') + board + page('Two') + board + page('Three')).lesson).toMatchObject({
    title: 'Week 3',
    pages: ['One'],
    boards: [
      { before: 'Plan.', after: 'Ruff.' },
      { before: 'Two\n\nPlan.', after: 'Ruff.\n\nThree' },
    ],
  });
});

test("a script's calls become questions, each with the words after it as its reason", () => {
  const script = `{[show S]Welcome. [NEXT] Say what you bid, then click on BID above. [bid 1\\S] [ACCEPT X 1C] Five of them.

Partner raises. Now? [BID 4S] Shape counts. [show NESW] Ten tricks. Click NEXT. [NEXT] [BID 7N] Never.}`;
  const { lesson: made, messages } = opened(PBN + script);
  expect(made.boards[0]).toMatchObject({
    ...{ seat: 'S', start: 2, before: 'Welcome.', after: 'Ten tricks.\n\nThe answer: 7NT.\n\nNever.' },
    questions: [
      { step: 2, prompt: 'Say what you bid.', accept: ['X'], reason: 'Five of them.' },
      { step: 6, prompt: 'Partner raises. Now?', accept: [], reason: 'Shape counts.' },
    ],
  });
  expect(messages).toEqual([expect.stringContaining('not in the auction'), expect.stringContaining('not legal')]);
});

test("a script's cards are put in an order that can be played, up to each question", () => {
  const script = `[Student "E"]\n{[PLAY N:HA,W:H2,E:H3] [showcards N:DJ] Declarer threw the \\C4. [choose-card any:DK,DA] [NEXT]
Win it. [NEXT] [PLAY S:D3,W:D2] And now? [choose-card CA] Cash it. [NEXT] [RESET] Again? [choose-card HQ] No.}`;
  const { lesson: made, messages } = opened(`${PBN}[Play "W"]\nH2\n${script}`);
  expect(made.boards[0]).toMatchObject({
    play: ['H2', 'HA', 'H3', 'C4', 'DJ', 'DK', 'D3', 'D2', 'CA'],
    start: 15,
    questions: [
      { step: 15, accept: ['DA'], reason: 'Win it.' },
      { step: 18, prompt: 'And now?', reason: 'Cash it.' },
    ],
    after: 'Again?\n\nThe answer: ♥Q.\n\nNo.',
  });
  expect(messages).toContain(
    'Board 1: A question is kept only as text, because no legal play was found that leads to it.',
  );
});

test('a script that asks nothing keeps its solution until the board is over', () => {
  const script = '{[show NS] [showcards W:H2] Make a plan. [NEXT] [PLAY N:HA,S:C4] Win and ruff.}';
  expect(boardOf(PBN + script)).toMatchObject({
    play: ['H2'],
    start: 11,
    before: 'Make a plan.',
    after: 'Win and ruff.',
  });
});

test('a movie has notes at its moves, its own questions, and the seat that it shows', () => {
  const play =
    'nt|Lead a |cp|2|at|{heart}|cp||at|.|pc|SQ|nt|No.|up|1|lb|*cWhich?^^h2^|nt|Low.|pc|H2|pc|HA|pc|H3|pc|C4|jp|2|';
  expect(boardOf(`${MOVIE}sk|w|${CALLS}${play}lb|*yWill it hold?^^n|nt|It is ruffed.|`)).toMatchObject({
    ...{ seat: 'W', start: 10, play: ['H2', 'HA'], after: 'The answer: no.\n\nIt is ruffed.' },
    notes: [
      { step: 10, text: 'Lead a heart.\n\nSuppose ♠Q:\n\nNo.' },
      { step: 12, text: 'Will it hold?' },
    ],
    questions: [{ step: 10, prompt: 'Which?', reason: 'Low.' }],
  });
});

test('a movie may reveal hands later, and its answer need not be the call that was made', () => {
  const file = 'md|3SAT873HDQ983CQT84,,,|mb|1C1H|lb|*bYour call?^^1s|mb|p|md|0,SQJ5H7542DT72CK96,K642HAK86DJCJ532,0|';
  expect(opened(file)).toMatchObject({
    lesson: {
      boards: [
        {
          deal: DEAL,
          questions: [],
          notes: [
            { step: 2, text: 'Your call?' },
            { step: 3, text: 'The answer: 1♠.' },
          ],
        },
      ],
    },
    messages: [],
  });
});

test('a bad deal is left out by name, and a bad card ends the script, without words lost in silence', () => {
  const file = `ah|Board 4|${MOVIE.replace('SAT', 'SKT')}nt|Lost words.|\nah|Board 5|${MOVIE}${CALLS}pc|H2|pc|SK|nt|Kept words.|`;
  const { lesson: made, messages } = opened(file);
  expect(made.boards).toMatchObject([{ play: ['H2'], after: 'Kept words.' }]);
  expect(messages).toEqual([
    expect.stringMatching(/board 4, at line 1, is left out.*"Lost words\.".*♠K/),
    expect.stringMatching(/^Board 1 \(5 in the file\): .*line 2\. North cannot play ♠K/),
  ]);
  expect(() => opened(file.split('\n')[0])).toThrow(/None of its boards.*board 4/);
  expect(() => opened('Dear all')).toThrow('There are no deals in it.');
});

test('what a lesson has no room for is named', () => {
  const many = opened(`${PBN}\n`.repeat(MOST_BOARDS + 1));
  expect(many.lesson.boards).toHaveLength(MOST_BOARDS);
  expect(many.messages).toEqual([expect.stringMatching(/at most 128 boards.*from line 641/)]);
  const { messages } = opened(`${PBN}{${'word '.repeat(5000)}}\n\n`.repeat(60));
  expect(messages).toEqual([expect.stringContaining('at most 1 MB'), expect.stringContaining('cut short')]);
});

test("a lesson's own file opens however it was saved", () => {
  const made = opened(lesson('lesson-directives.pbn')).lesson;
  const json = JSON.stringify(made, null, 2).replaceAll('\n', '\r\n');
  const saved = [
    `\uFEFF${json}\x1A`,
    `Here it is:\n\`\`\`json\n${json}\n\`\`\``,
    Buffer.from(`\uFEFF${json}`, 'utf16le'),
  ];
  for (const file of saved) expect(opened(file)).toEqual({ lesson: made, messages: [] });
  expect(() => opened(json.slice(0, 300))).toThrow('damaged or cut short');
  expect(() => opened(json.replace('"version": 1', '"version": 99'))).toThrow('newer Tenace');
});
