import { readFile } from 'node:fs/promises';
import type { Table } from './table.ts';

/** At the sample lesson's first board: bids 1NT, plays `card` to the first trick, and concedes the rest. */
export async function playFirstBoard(table: Table, card: 'S3' | 'SA'): Promise<void> {
  await table.makeCall('1NT');
  await table.button('Go on').click();
  await table.makeCall('Pass');
  await table.button('Start the play').click();
  await table.card('S5').click();
  await table.card(card).click();
  await table.button(card === 'S3' ? 'Go on' : 'Play on').click();
  await table.concede();
  await table.result().waitFor();
}

/** The text of the file that a button saves. */
export async function savedBy({ page, button }: Table, name: string): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent('download'), button(name).click()]);
  return readFile(await download.path(), 'utf8');
}
