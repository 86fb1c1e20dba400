import { FORMATS } from '@tenace/domain';
import { expect, test } from 'vitest';
import { readEntries, writeRecords } from '../src/index.ts';
import { faultsOf, quirk, recordsOf, written } from './helpers.ts';

const sound = Object.entries(JSON.parse(quirk('expected.json'))).filter(([, { boards }]) => boards);

test.each(sound)('%s gives its boards, and survives every format', (name, { boards }) => {
  const records = recordsOf(quirk(name));
  expect(records).toMatchObject(boards);
  for (const format of FORMATS) expect(recordsOf(written(records, format))).toEqual(records);
});

test.each([
  ['duplicate-card.pbn', /^Board 3, line 5: ♠A is dealt twice/, false],
  ['hands-12-and-14.pbn', /^Board 4, line 5: South has 12 cards and West has 14/, false],
  ['short-hand.lin', /^Board 5, line 1: West has 12 cards/, false],
  ['revoke.pbn', /^Board 6, line \d+: East cannot play ♦4 at trick 2.*follow suit/, true],
  ['insufficient-bid.pbn', /^Board 7, line \d+: West cannot call 1♥.*insufficient/, true],
  ['rotated-hands.pbn', /^Board 1, line \d+: .*East does not hold ♥2/, true],
  ['declarer-contradicts-auction.pbn', /^Board 2, line \d+: .*as East.*makes West declarer/, true],
])('%s is refused with its board, line and cause', (name, cause, dealIsOffered) => {
  expect(faultsOf(quirk(name))).toEqual([expect.stringMatching(cause)]);
  const [{ record }] = readEntries(quirk(name));
  expect(record).toEqual(dealIsOffered ? expect.objectContaining({ auction: [], play: [], contract: null }) : null);
});

test('the words of a file are kept', () => {
  expect(recordsOf(quirk('latin1.pbn'))[0].event).toBe("Soirée d'été à Ålesund");
  expect(recordsOf(quirk('inherited-tags.pbn'))).toMatchObject(Array(3).fill({ event: 'Club night', site: 'Hall' }));
  expect(recordsOf(quirk('alerts.lin'))[0].alerts).toEqual([
    { index: 0, alert: false, text: '15-17, may hold 5 !H' },
    { index: 2, alert: true, text: 'asks for a major' },
    { index: 3, alert: true, text: 'mb' },
  ]);
  expect(recordsOf(quirk('notes-and-nags.pbn'))[0]).toMatchObject({
    alerts: [{ text: '15-17' }, { index: 2, alert: true, text: 'transfer; shows 5 hearts' }, { index: 6 }],
    comments: [{ after: 11, text: 'our usual lead' }],
  });
  expect(recordsOf(quirk('two-rooms.lin'))).toMatchObject([
    { room: 'open', home_team: 'Red', names: { S: 'S1' }, comments: [{ after: 2, text: 'host: welcome, all' }] },
    { room: 'closed', visit_team: 'Blue', names: { E: 'E2' } },
  ]);
  expect(recordsOf(quirk('grand-slam.pbn'))[0].score_ns).toBe(1520);
});

test('PBN is written in export format', () => {
  const records = ['latin1.pbn', 'notes-and-nags.pbn', 'passed-out.pbn'].flatMap((name) => recordsOf(quirk(name)));
  const text = Buffer.from(writeRecords(records, 'pbn').bytes).toString('latin1');
  expect(text).toMatch(/^% PBN 2.1\r\n% EXPORT\r\n\[Event "Soirée/);
  expect(text).toContain('[Note "2:Alert. transfer; shows 5 hearts"]\r\n[Note "3:Alert."]\r\n[Play "W"]');
  expect(text).toContain('[Declarer ""]\r\n[Contract "Pass"]\r\n[Result ""]');
});

test('a match is written with its header', () => {
  expect(written(recordsOf(quirk('two-rooms.lin')), 'lin')).toMatch(
    /^vg\|Practice match,Set 1,I,17,17,Red,0,Blue,0\|\nrs\|4SN\+1,PASS\|\npn\|S1,W1,N1,E1,S2,W2,N2,E2\|/,
  );
});
