import { FORMATS, InputError } from '@tenace/domain';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boardOfRecord, readEntries, withAuction } from '../src/index.ts';
import { lessonFromFile, withMissingHands } from '../src/lessons/index.ts';
import { lesson, quirk, recordsOf, written } from './helpers.ts';
import { TEACHERS_FILES } from './teachers-files.ts';

const files = Object.keys(JSON.parse(quirk('expected.json'))).map(quirk);
const lessons = Object.keys(JSON.parse(lesson('expected.json'))).map(lesson);
const samples = [
  ...files,
  ...lessons,
  ...TEACHERS_FILES,
  ...['json', 'lin'].map((format) => written(recordsOf(quirk('notes-and-nags.pbn')), format)),
];

const ANY_HAND_FITS = { misfitIn: () => () => 0, call: () => 'Pass' };

/** Whatever is read can be followed, written and read again. The only error is an InputError. */
function survives(text, format = 'json') {
  let records = [];
  try {
    records = [...readEntries(text)].flatMap(({ record }) => record ?? []);
  } catch (error) {
    expect(error).toBeInstanceOf(InputError);
  }
  for (const record of records)
    boardOfRecord(withAuction(record.deal.includes('-') ? withMissingHands(record, ANY_HAND_FITS).record : record));
  try {
    lessonFromFile(Buffer.from(text), 'file', ANY_HAND_FITS);
  } catch (error) {
    // A lesson that fails its own check would give another sentence.
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).toMatch(/^None of its boards|^There are no deals/);
  }
  if (records.length > 0) expect(recordsOf(written(records, format))).toEqual(records);
}

const scrap = fc.oneof(
  fc.constantFrom(
    '',
    ...'"\\|,{}[];%#?-&+=*^\n',
    '\n\n',
    '10',
    'null',
    ...'x.:♠S',
    '[BID 4S]',
    'ub|1|',
    'up|2|',
    'North ',
  ),
  fc.string({ unit: 'binary' }),
);
const edit = fc.tuple(fc.noBias(fc.nat(2000)), fc.nat(12), scrap);

test('damaged files cause no crash', () => {
  fc.assert(
    fc.property(
      fc.noBias(fc.constantFrom(...samples)),
      fc.array(edit, { maxLength: 4 }),
      fc.constantFrom(...FORMATS),
      (sample, edits, format) => {
        const damaged = edits.reduce((text, [place, length, put]) => {
          const at = place % (text.length + 1);
          return text.slice(0, at) + put + text.slice(at + length);
        }, sample);
        survives(damaged, format);
      },
    ),
    { numRuns: 1000 },
  );
});

// Work that grew with the square of these lengths would take minutes.
test.each(['{', '[', '[A "', '"', '\\', ' ', '\n', '|', 'nt|', '%', '(', '&', '=1', '-', 'a'])(
  'a long run of %j causes no hang',
  (run) => {
    for (const name of ['comments.pbn', 'alerts.lin', 'link-parameters.txt']) {
      const text = quirk(name).trim();
      expect(() => [...readEntries(text + run.repeat(100_000))]).not.toThrow();
    }
  },
);

test.each([' ', '\n', '1', 'S ', '♠ A\n', '{', '[a ', '@s', 'ub||', 'mb|ap|ub|2|', 'n ', '1.\n', '\x06'])(
  "a long run of %j in a teacher's file causes no hang",
  (run) => {
    const names = [
      'rbn.rbn',
      'dup.dup',
      'text-diagram.txt',
      'dealer-printall.txt',
      'dealer-oneline.txt',
      'undo-calls.lin',
    ];
    for (const text of [...names.map(lesson), lesson('lesson-directives.pbn').trim().slice(0, -1)])
      expect(() => [...readEntries(`${text + run.repeat(20_000)}}`)]).not.toThrow();
  },
);
