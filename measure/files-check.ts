import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { decodeText, FORMATS } from '@tenace/domain';
import { describeFault, type FileRecord, readEntries, writeRecords } from '@tenace/formats';
import { lacking, readData } from './data.ts';

// Reads a folder of real files, compares each with the folder's expected.json, and sends it through every format.

interface Expected {
  readonly boards: number;
  readonly first: object;
  readonly last: object;
}

const folder =
  process.argv[2] ??
  lacking(
    'This needs a folder of files written by other bridge programs, such as those in ContractBridge/pbn-files on GitHub, with an expected.json that gives each file its `boards`, `first` and `last`: npm run check:files -- FOLDER',
  );
const expectations = readData(join(folder, 'expected.json'));
const read = (name: string): string => decodeText(readFileSync(join(folder, name)));

const differences = (record: FileRecord | undefined, expected: object): string[] =>
  Object.entries(expected)
    .filter(([field, value]) => !isDeepStrictEqual(record?.[field as keyof FileRecord], value))
    .map(([field]) => `board ${record?.board} differs in ${field}`);

function faultsOf(name: string, { boards, first, last }: Expected): string[] {
  const entries = [...readEntries(read(name))];
  const records = entries.flatMap(({ record }) => record ?? []);
  const lossy = FORMATS.filter((format) => {
    const back = [...readEntries(decodeText(writeRecords(records, format).bytes))].map(({ record }) => record);
    return !isDeepStrictEqual(back, records);
  });
  return [
    ...entries.flatMap(({ fault }) => (fault ? describeFault(fault) : [])),
    ...(records.length === boards ? [] : [`${records.length} boards, not ${boards}`]),
    ...differences(records[0], first),
    ...differences(records.at(-1), last),
    ...lossy.map((format) => `changed by a trip through ${format}`),
  ];
}

const files = Object.entries(JSON.parse(expectations) as Record<string, Expected>);
const incomplete = files.find(([, { first, last }]) => !first || !last);
if (incomplete) lacking(`expected.json must give ${incomplete[0]} its \`boards\`, \`first\` and \`last\`.`);
const failures = files.map(([name, expected]) => faultsOf(name, expected).map((fault) => `${name}: ${fault}`));
for (const line of failures.flat()) console.log(line);
const right = failures.filter((faults) => faults.length === 0).length;
console.log(`${right} of ${files.length} files are read as expected and survive every format.`);
process.exitCode = right === files.length ? 0 : 1;
