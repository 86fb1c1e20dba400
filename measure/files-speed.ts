import { readFileSync } from 'node:fs';
import { decodeText, FORMATS } from '@tenace/domain';
import { type FileRecord, readEntries, writeRecords } from '@tenace/formats';

// CPU time and memory to read 1,000 and 10,000 boards in each format, made by repeating a real file's boards.

const file = process.argv[2] ?? '../shared/data/public/files/realbridge-teams.pbn';
const sample = [...readEntries(decodeText(readFileSync(file)))].flatMap(({ record }) => record ?? []);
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
