import { type Board, bySide, type Deal, decodeText, FORMATS, recordOf } from '@tenace/domain';
import { type FileRecord, readEntries, writeRecords } from '@tenace/formats';
import { BaselineBotStrategy, playOut } from '@tenace/robots';
import { readData } from './data.ts';
import { seededDeals } from './solver-data.ts';

// CPU time and memory to read 1,000 and 10,000 boards in each format, made by repeating the boards of a file if one
// is named, and otherwise seeded boards that the Beginner robots have played.

async function seededRecords(): Promise<FileRecord[]> {
  const robots = bySide(() => new BaselineBotStrategy());
  const start = (deal: Deal): Board => ({ board: 1, deal, dealer: 'N', vul: 'None', auction: [], played: [] });
  const played = seededDeals(30).map((deal) => playOut(start(deal), robots, { scoring: 'imps', seed: 1 }));
  return (await Promise.all(played)).map((board) => recordOf(board));
}

const [, , file] = process.argv;
const sample = file ? [...readEntries(readData(file))].flatMap(({ record }) => record ?? []) : await seededRecords();
const boards = (count: number): FileRecord[] =>
  Array.from({ length: count }, (_, index) => ({ ...(sample[index % sample.length] as FileRecord), board: index + 1 }));

function heapMegabytes(): number {
  if (!globalThis.gc) throw new Error('Run this with node --expose-gc.');
  globalThis.gc();
  return process.memoryUsage().heapUsed / 1e6;
}

function read(text: string): { sound: number; seconds: number; held: number } {
  const start = process.cpuUsage();
  const entries = [...readEntries(text)];
  const { user, system } = process.cpuUsage(start);
  const held = heapMegabytes();
  return { sound: entries.filter(({ fault }) => !fault).length, seconds: (user + system) / 1e6, held };
}

/** What the records take is the heap with them, less the heap once they are gone. */
function measure(text: string): string {
  const { sound, seconds, held } = read(text);
  const kept = held - heapMegabytes();
  return `${sound} boards, ${(text.length / 1e6).toFixed(1)} MB: ${seconds.toFixed(2)} s, ${kept.toFixed(1)} MB kept`;
}

for (const format of FORMATS) {
  const [warmUp = '', ...texts] = [1000, 1000, 10_000].map((count) =>
    decodeText(writeRecords(boards(count), format).bytes),
  );
  measure(warmUp);
  for (const text of texts) console.log(`${format.padEnd(4)} ${measure(text)}`);
}
