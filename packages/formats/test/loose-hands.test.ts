import { highCardPoints, parseDeal } from '@tenace/domain';
import { expect, test } from 'vitest';
import { FILE_BIDDER } from '../../authoring/src/dealing/file-bidder.ts';
import { lessonFromFile, withMissingHands } from '../src/lessons/index.ts';
import { faultsOf, lesson, recordsOf } from './helpers.ts';
import { DEAL, HANDOUT, MOVIE, RBN_PROBLEMS, SCRIPT, TWO_HANDS } from './teachers-files.ts';

const told = (file) => recordsOf(file).map(({ deal, comments = [] }) => [deal, ...comments.map(({ text }) => text)]);
const WITH_XS = ['N:- - AK432.Q32.32.J32 -', 'Each x is taken as the lowest card that no hand names.'];

test("a handout's auctions and single suits become text, and take no other record's cards", () => {
  expect(told(HANDOUT)).toEqual([
    [DEAL, 'Raises\nSee this.\n2♠ weak\nFin'],
    [...WITH_XS, 'The auction: 1NT, Pass, 2♣.', 'Stayman.', 'North: ♠AQ2\nSouth: ♠543', 'Finesse.'],
    [TWO_HANDS, "Only a part of East's hand is given.", 'East holds ♠9.'],
  ]);
  expect(recordsOf(HANDOUT)[0]).toMatchObject({ contract: '1C', alerts: [{ text: 'Three or more' }] });
});

test("so do a movie's, and the few cards that it shows of a hand stay there", () => {
  expect(told(MOVIE)[0]).toEqual([
    ...WITH_XS,
    ...['South: ♠KQJ5', 'Lead the ♠K.', 'The auction: 1NT, Pass, 2♣.', 'Stayman.', 'Open?'],
  ]);
  const { W } = parseDeal(lessonFromFile(Buffer.from(MOVIE), '').lesson.boards[1].deal);
  expect(W).toEqual(expect.arrayContaining(['SQ', 'CK']));
  expect(faultsOf(MOVIE.replace('SQHDCK', 'SQHDCQ'))).toEqual([expect.stringContaining('♣Q is dealt twice')]);
});

test('a deal that is cut off is a fault, and no diagram', () => {
  for (const file of [`[Deal "${DEAL.slice(0, 12)}`, 'md|1SAT873HDQ9', 'md|1SAT873HDQ983CQT84,SQJ5H7'])
    expect(faultsOf(file)).toEqual([expect.stringMatching(/needs (13|four suits)/)]);
});

test("RBN's problems may have one hand, an ending, a goal for a contract, and hidden hands", () => {
  expect(recordsOf(RBN_PROBLEMS)).toMatchObject([
    {
      auction: ['1C', '1H'],
      scoring: 'MP',
      home_team: 'Reds',
      visit_team: 'Blues',
      comments: [{ text: 'Your call?' }],
    },
    { deal: DEAL, contract: '4S', declarer: 'S', comments: [{}, { text: 'An ending.' }] },
    { deal: 'N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432' },
  ]);
  expect(recordsOf(RBN_PROBLEMS.split('\n\n')[0])).toHaveLength(1);
  expect(lessonFromFile(Buffer.from(RBN_PROBLEMS), '').lesson.boards[1].seat).toBe('W');
});

test('no directive or HTML of a script is shown', () => {
  expect(told(SCRIPT)).toEqual([[TWO_HANDS, 'You sit South.', 'Your call?', 'Five.', 'Ruff.']]);
  expect(told(SCRIPT.replace(/\[BID.*\]/, ''))[0].at(-1)).toBe('Your call? Ruff.');
});

test('a record that lacks hands is dealt to fit its auction, and says so', () => {
  const [given] = recordsOf('[Deal "S:T65.QT97.QT9.976 - - -"]\n[Auction "N"]\n1NT Pass ____');
  const { record, remark } = withMissingHands(given, FILE_BIDDER);
  expect([15, 16, 17]).toContain(highCardPoints(parseDeal(record.deal).N));
  expect(record.deal).toContain(' T65.QT97.QT9.976 ');
  expect(remark).toBe('The file leaves out North, East and West, whose cards are dealt to fit the auction in SAYC.');
  expect(record.comments).toEqual([{ after: 0, text: remark }]);
});

test('a DUP file may count a hundred boards, or leave its symbols blank', () => {
  const deals = (file) => recordsOf(file).map(({ deal }) => deal);
  const file = lesson('dup.dup');
  expect(deals(file.replace('0 02 ', '0 100'))).toEqual(deals(file));
  expect(deals(file.replace(/(?<=\d{78})\D.{67}/g, ' '.repeat(68)))).toEqual(deals(file));
});
