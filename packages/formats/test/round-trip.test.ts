import { contractOf, FORMATS, OCCASION_FIELDS, progressOf, recordOf, sideOf } from '@tenace/domain';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyBoard } from '../../domain/test/arbitraries.ts';
import { recordsOf, written } from './helpers.ts';

const HOSTILE = [
  ...'"\\|,{}[];%#?-&+=!()é♠李😀',
  ...['"]', '[Deal "N:"]', '|md|1|', '&#124;', '##', '\\n', 'Ã©', 'Alert.', '<script>', '&lin=', '%7C', 'a', 'Bo b'],
];
const words = (most) =>
  fc.array(fc.constantFrom(...HOSTILE), { minLength: 1, maxLength: most, size: 'max' }).map((parts) => parts.join(''));
const name = words(5);
const someOf = (keys) => fc.record(Object.fromEntries(keys.map((key) => [key, name])), { requiredKeys: [] });
const prose = fc.array(words(6), { minLength: 1, maxLength: 20, size: 'max' }).map((parts) => parts.join(' '));
const result = fc.record({ ns: name, lead: fc.constant('SA') }, { requiredKeys: [] });

const said = (fields) =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => Object.keys(value).length > 0));

const anyRecord = anyBoard.chain((board) => {
  const calls = board.auction.length;
  const plain = recordOf(board);
  const alert = fc.record({ index: fc.nat(Math.max(0, calls - 1)), alert: fc.boolean(), text: prose });
  const comment = fc.record({
    after: fc.nat(calls + board.played.length),
    text: fc.oneof(
      words(150),
      fc.array(prose, { minLength: 1, maxLength: 3 }).map((lines) => lines.join('\n\n')),
    ),
  });
  return fc
    .record({
      occasion: someOf(OCCASION_FIELDS),
      room: fc.constantFrom({}, { room: 'open' }, { room: 'closed' }),
      names: someOf(['N', 'E', 'S', 'W']),
      alerts: fc.uniqueArray(alert, { selector: ({ index }) => index, maxLength: Math.min(calls, 3) }),
      comments: fc.array(comment, { maxLength: 3 }),
      results: fc.array(result, { maxLength: 2 }),
      numbered: fc.boolean(),
      claims: fc.boolean(),
    })
    .map(({ occasion, room, names, alerts, comments, results, numbered, claims }) => ({
      ...plain,
      ...(claims ? conceded(board) : {}),
      board: numbered ? plain.board : null,
      ...occasion,
      ...room,
      ...said({
        names,
        alerts: alerts.toSorted((a, b) => a.index - b.index),
        comments: comments.toSorted((a, b) => a.after - b.after),
        results: results.map((row) => ({ contract: '3NTX', declarer: 'E', tricks: 8, score_ns: 100, ...row })),
      }),
    }));
});

function conceded(board) {
  const contract = contractOf(board);
  return contract && recordOf({ ...board, claimed: progressOf(contract, board.played).won[sideOf(contract.declarer)] });
}

test.each(FORMATS)('records come back from %s as they went, however hostile their words', (format) => {
  fc.assert(
    fc.property(fc.array(anyRecord, { minLength: 1, maxLength: 3 }), (records) => {
      const text = written(records, format);
      expect(recordsOf(text)).toEqual(records);
      if (format === 'pbn') {
        expect(text.split('\n').filter((line) => line.length > 255)).toEqual([]);
        expect(text.match(/^\[Deal /gm)).toHaveLength(records.length);
      }
      if (format === 'lin') expect(text).not.toContain('<script');
      if (format === 'link') expect(text).toMatch(/^(https:[\w/.]+\?lin=[\w%.~-]+\n)+$/);
    }),
    { numRuns: 40 },
  );
});

test('in PBN, short comments on calls and cards are notes, and not braces', () => {
  const [plain] = recordsOf(
    '[Deal "N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432"]\n[Auction "N"]\n1S AP\n[Play "E"]\nHA',
  );
  const alerts = [{ index: 0, alert: false, text: 'Comment: five spades' }];
  const record = {
    ...plain,
    alerts,
    comments: [
      { after: 1, text: 'Timid' },
      { after: 5, text: 'No choice' },
    ],
  };
  const text = written([record], 'pbn');
  expect(text).not.toContain('{');
  expect(text).toMatch(/^1S =1= =2= Pass.*"2:Comment: Timid".*^HA =1= -.*"1:No choice"/ms);
  expect(recordsOf(text)).toEqual([record]);
});
