import { FORMATS } from '@tenace/domain';
import { expect, test } from 'vitest';
import { readEntries, withWholeDeal } from '../src/index.ts';
import { faultsOf, lesson, recordsOf, written } from './helpers.ts';

const EXPECTED = Object.entries(JSON.parse(lesson('expected.json')));

test.each(EXPECTED)('%s is read as expected, and survives every format', (name, expected) => {
  const { boards, text_must_show = [], text_must_not_show = [], must_lack = [] } = expected;
  const records = recordsOf(lesson(name));
  expect(records).toMatchObject(boards);
  for (const text of text_must_show) expect(JSON.stringify(records)).toContain(text);
  for (const text of text_must_not_show) expect(JSON.stringify(records)).not.toContain(text);
  for (const field of must_lack) expect(records[0]).not.toHaveProperty(field);
  for (const format of FORMATS) expect(recordsOf(written(records, format))).toEqual(records);
});

test.each(['rbn.rbn', 'text-diagram.txt', 'dealer-printall.txt', 'dealer-oneline.txt', 'dlm.dlm'])(
  '%s reads the same when e-mail has doubled its lines',
  (name) => {
    expect(recordsOf(lesson(name).replaceAll('\n', '\n\n'))).toEqual(recordsOf(lesson(name)));
  },
);

const DEAL = 'N:K642.AK86.J.J532 9.QJT93.AK654.A7 AT873..Q983.QT84 QJ5.7542.T72.K96';
const MOVIE = 'md|1SAT873HDQ983CQT84,SQJ5H7542DT72CK96,SK642HAK86DJCJ532,|';
const textsOf = (file) => recordsOf(file)[0].comments.map(({ after, text }) => `${after} ${text}`);

test('a diagram may have letters for suits, names, a compass and words around it', () => {
  const mail = `Dear all, here is Tuesday's deal. East dealer, E-W vul.
                North
                S: K642
                H: AK86
                D: J
                C: J532
    West                     East
    S: QJ5         N         S: 9
    H: 7542     W     E      H: QJ1093
    D: 1072        S         D: AK654
    C: K96                   C: A7
                South
                S: A10873
                H: void
                D: Q983
                C: Q1084
  What do you lead?`;
  expect(recordsOf(mail + mail.replace('East dealer, E-W vul', '\nBoard 9, love all'))).toMatchObject([
    { board: 1, dealer: 'E', vul: 'EW', deal: DEAL },
    { board: 9, dealer: 'N', vul: 'None', deal: DEAL },
  ]);
  expect(faultsOf(mail.split('West')[0].replace('North', ''))).toEqual([expect.stringContaining('whose hands')]);
});

test('RBN carries the deal to a second table, with names, notes, a result and text', () => {
  const file = `% RBN\nE Cup:Final\nD 20240131\nN Ann+Bo:Cy+Di:O\nB 2\nH N:K642.AK86.J.J532:9.QJT93.AK654.A7;AT873..Q983.QT84
A EN:1HPP1S^1:XRA\nC 1SR:N\nP DA3-J:CA4-2\nR 9+1520\n1 Only four\n{A bold\nchoice.}\n\nN Ed+Flo:Gus+Hal:C\nA EN:1HPY\n`;
  expect(recordsOf(file)).toMatchObject([
    {
      ...{ deal: DEAL, event: 'Cup, Final', date: '2024.01.31', room: 'open', vul: 'NS', contract: '1SXX', tricks: 9 },
      names: { N: 'Ann', S: 'Bo', W: 'Cy', E: 'Di' },
      play: ['DA', 'D3', 'D2', 'DJ', 'CA', 'C4', 'C6', 'C2'],
      alerts: [{ index: 3, text: 'Only four' }],
      comments: [{ text: 'A bold choice.' }],
    },
    { board: 2, deal: DEAL, room: 'closed', auction: ['1H', 'Pass'], contract: null },
  ]);
});

test('a movie takes back alerts, claims and closing passes with their moves, and keeps its words', () => {
  const [record] = recordsOf(`${MOVIE}mb|1S|mb|p|mb|4D!|an|Splinter|mb|ap|pc|HA|mc|3|nt|No.|ub|4|mb|4Sap|pc|H2|`);
  expect(record).toMatchObject({ contract: '4S', declarer: 'S', play: ['H2'], tricks: null });
  expect(record.comments).toEqual([{ after: 2, text: 'No.' }]);
  expect(record).not.toHaveProperty('alerts');
});

test("a movie's codes become symbols and lines, but an address stays as it is", () => {
  expect(textsOf(`${MOVIE}at|^-^*BHold-ups^*N^^Duck @hKx, says jo@club.org to @sam|`)).toEqual([
    '0 Hold-ups\nDuck ♥Kx, says jo@club.org to @sam',
  ]);
});

test("a script's answer follows its question, and unknown directives are dropped", () => {
  const board = `[Student "S"]\n[Dealer "S"]\n[Deal "${DEAL}"]\n[Auction "S"]\nPass Pass 1C 1H 1S AP\n`;
  const script = '{[fade 2]First? [bid pass] Too weak. [NEXT] Now? [BID 1\\S] [ACCEPT X] Five. [choose-card D2] Done.}';
  expect(textsOf(board + script)).toEqual([
    ...['0 You sit South.', '0 First?', '1 Too weak.', '4 Now?', '8 Five.', '8 Done.'],
  ]);
});

test('words that look like codes come back from every format as they went', () => {
  const text = 'Write \\S or @SK for ♠, ^^ or ^b, &uuml; and [show NS] or [NEXT].';
  const [record] = recordsOf(`[Deal "${DEAL}"]\n[Auction "N"]\n1C`);
  const noted = {
    ...record,
    alerts: [{ index: 0, alert: false, text }],
    comments: [0, 1].map((after) => ({ after, text })),
  };
  for (const format of FORMATS) expect(recordsOf(written([noted], format))).toEqual([noted]);
});

test('a handout keeps a closing page, and loses its styling', () => {
  const file = `[Board "1"]\n[BCFlags "1f"]\n[Deal "${DEAL}"]\n{<span style="color:red">One</span><br>two &amp; three}\n\n[Board "2"]\n[Deal ""]\n{The end.}`;
  expect(textsOf(file)).toEqual(['0 One\ntwo & three', '0 The end.']);
});

test('a deal that lacks hands is checked as far as it goes, and is no whole deal', () => {
  const two = '[Deal "N:K642.AK86.J.J532 - AT873..Q983.QT84 -"]\n[Auction "N"]\n1C AP\n[Play "E"]\n';
  expect(recordsOf(`${two}DA D3 D2 DJ`)[0].play).toHaveLength(4);
  expect(faultsOf(`${two}DQ`)).toEqual([expect.stringContaining('East does not hold ♦Q')]);
  expect(faultsOf(two.replace('AT873', 'KT873'))).toEqual([expect.stringContaining('♠K is dealt twice')]);
  expect(withWholeDeal([...readEntries(two)][0])).toMatchObject({
    record: null,
    fault: { cause: 'At least three hands are needed, but these are missing: East, West.' },
  });
});

test("a dealing machine's file keeps its numbers, and says where it is damaged", () => {
  expect(recordsOf(lesson('dup.dup').replace('YN1  ', 'YN17 ')).map(({ board }) => board)).toEqual([17, 18]);
  expect(faultsOf(lesson('bri.bri').slice(0, 150))).toEqual([expect.stringContaining('cut short')]);
  expect(faultsOf(lesson('bri.bri').replace('04', '77'))).toEqual([expect.stringContaining("77 is not a card's")]);
  expect(faultsOf(lesson('dlm.dlm').replace('=anoh', '=bnoh'))).toEqual([expect.stringContaining('checksum')]);
});
