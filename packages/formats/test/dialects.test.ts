import { expect, test } from 'vitest';
import { boardOfRecord, readEntries, tablesOf, withAuction } from '../src/index.ts';
import { faultsOf, recordsOf, written } from './helpers.ts';

const DEAL = 'N:AKQJ.T98.765.432 432.AKQJ.T98.765 765.432.AKQJ.T98 T98.765.432.AKQJ';
const MD = 'md|3S765H432DAKQJCT98,ST98H765D432CAKQJ,SAKQJHT98D765C432,|';
const pbn = (rest = '', board = 1) => `[Event "E"]\n[Board "${board}"]\n[Deal "${DEAL}"]\n${rest}\n`;
const CONTRACT = '[Contract "1S"]\n[Declarer "N"]\n';
const ONE_SPADE = ['1S', 'Pass', 'Pass', 'Pass'];

test.each([
  ['games with no blank line between', pbn() + pbn('', 2), [{ board: 1 }, { board: 2, event: 'E', dealer: 'E' }]],
  ['bare deals', `${DEAL}\n${DEAL}`, [{ deal: DEAL }, { deal: DEAL }]],
  ['a passed-out board with any declarer', pbn('[Contract "AP"]\n[Declarer "Pass"]'), [{ contract: 'Pass' }]],
  ['a declarer known only by the lead', pbn('[Contract "1S"]\n[Play "E"]\nHA'), [{ declarer: 'N', play: ['HA'] }]],
  ['a duplicate tag', pbn('[Board "9"]'), [{ board: 1 }]],
  ['a brace never closed', `${pbn('{oops')}\n${pbn('', 2)}`, [{ comments: [{ text: 'oops' }] }, { board: 2 }]],
  [
    'bare and curly quotes',
    pbn('[Site "The "Big" Hall"]\n[North “Ann”]'),
    [{ site: 'The "Big" Hall', names: { N: 'Ann' } }],
  ],
  ['an unknown fourth hand', `[Deal "${DEAL.replace(/ \S+$/, ' -')}"]`, [{ deal: DEAL, board: null }]],
  ['dashes before the dealer', pbn('[Auction "W"]\n- 1S AP'), [{ dealer: 'N', auction: ONE_SPADE }]],
  ["the defenders' tricks", pbn(`${CONTRACT}[Result "EW 4"]`), [{ tricks: 9, score_ns: 140 }]],
  ['a result beside the contract', pbn(`${CONTRACT}[Result "-2"]`), [{ tricks: 5 }]],
  ['a marked revoke', pbn(`${CONTRACT}[Result "7"]\n[Play "E"]\nHA ^R DA H5 H8`), [{ play: [], tricks: 7 }]],
  ['text after the last auction', pbn('[Auction "N"]\n1S AP\n\nProduced 1 hands'), [{ auction: ONE_SPADE }]],
  ['a link in a comment', `{https://x.example/handviewer.html?lin=md|1|}\n${pbn()}`, [{ deal: DEAL }]],
  ['a bar in chat', `${MD}nt|a|bcd|mb|1S|mb|ppp|`, [{ auction: ONE_SPADE }]],
  ['a missing last pass', `${MD}mb|1Spp|pc|HA|pc|h|`, [{ auction: ONE_SPADE, play: ['HA', 'H2'] }]],
  [
    'heads before each deal',
    `ah|Board 4|sv|e|${MD}\nah|Board 5|sv|b|${MD}`,
    [
      { board: 4, vul: 'EW' },
      { board: 5, vul: 'All' },
    ],
  ],
  ['a closed room with no deal', `qx|o3|${MD}sv|b|qx|c3|mb|1S|`, [{}, { deal: DEAL, vul: 'All', room: 'closed' }]],
  ['a listed result', `vg|,,I,3,3,A,0,B,0|rs|,4SNx-1|qx|c3|${MD}`, [{ tricks: null, results: [{ score_ns: -100 }] }]],
  [
    'a raw, broken link',
    `See handviewer.html?lin=pn|A & B,100%,%E9|${MD}\nmb|1S|`,
    [{ names: { S: 'A & B', W: '100%', N: 'é' }, auction: ['1S'] }],
  ],
  ['a number written as text', JSON.stringify({ deal: DEAL, board: '2' }), [{ board: 2 }]],
  ['a JSON list', JSON.stringify([{ deal: DEAL, board: 2 }], null, 2), [{ dealer: 'E', vul: 'NS' }]],
])('reads %s', (_, text, records) => {
  expect(recordsOf(text)).toMatchObject(records);
});

test.each([
  [pbn('[Contract "4SXN"]'), /line 4: "4SXN" is not a contract/],
  [pbn('[Contract "2S"]\n[Auction "N"]\n1S AP'), /line 4: .*given as 2♠, but by the auction it is 1♠/],
  [pbn('[Dealer "E"]\n[Auction "N"]\n1S AP'), /East deals, but North makes the first call/],
  [`${MD}mb|1Sppp|\npc|HAH2H5H8|\nmc|13|`, /line 3: .*the play allows 0 to 12/],
  ['https://www.bridgebase.com/tools/handviewer.html?myhand=M-1-2', /holds no deal/],
  [`{"deal": "${DEAL}", "board": 3, "auction": "1S"}`, /^Board 3, line 1: "auction" must be a list/],
])('names the fault of %s', (text, cause) => {
  expect(faultsOf(text)).toEqual([expect.stringMatching(cause)]);
});

test("a club's traveller gives the field, without its averages", () => {
  const [record] = recordsOf(
    pbn(`[TotalScoreTable "PairId\\2R;Names\\30L"]\n3 "Ann; Bo"
[ScoreTable "PairId_NS;PairId_EW;Contract\\3L;Declarer;Result;Lead;Score_NS;Score_EW"]
3 4 1N N 8 H10 "120" -\n5 6 2Hx W 8 - - "470"\n7 8 - - - - "60%" "40%"\n9 1 PASS - - - - -`),
  );
  expect(tablesOf(record)).toMatchObject([
    { contract: '1NT', tricks: 8, score_ns: 120, names: { N: 'Ann; Bo', E: 'Pair 4' } },
    { contract: '2HX', declarer: 'W', score_ns: -470 },
    { contract: 'Pass', score_ns: 0 },
  ]);
});

test.each(['pbn', 'lin', 'link'])('play without an auction survives %s, and can be followed', (format) => {
  const records = recordsOf(pbn('[Contract "1SX"]\n[Declarer "S"]\n[Result "7"]\n[Play "W"]\nCA C2 C5 C8'));
  expect(recordsOf(written(records, format))).toEqual(records);
  expect(boardOfRecord(withAuction(records[0]))).toMatchObject({
    auction: ['Pass', 'Pass', '1S', 'X', 'Pass', 'Pass', 'Pass'],
    claimed: 7,
  });
});

test.each([
  ['Dear Ann,', /no deals/],
  [pbn().padEnd(20_000_001), /20 MB/],
])('refuses text that cannot be read (%#)', (text, cause) => {
  expect(() => [...readEntries(text)]).toThrow(cause);
});
