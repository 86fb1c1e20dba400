import { expect, test } from 'vitest';
import { expertWords } from '../src/drills/expert-words.ts';

const line = (auction, play = '') => ({ auction: auction.split(' '), play: play.split(' ').filter(Boolean) });
const NOTRUMP = '1NT Pass Pass Pass';

test.each([
  ['bid', 'S', line(NOTRUMP), line('1C Pass 1H Pass 1NT Pass Pass Pass'), 'The Expert called 1♣, 1NT. You called 1NT.'],
  ['lead', 'W', line(NOTRUMP, 'H9'), line(NOTRUMP, 'H9'), 'The Expert led the ♥9 too.'],
  ['lead', 'W', line(NOTRUMP, 'H9'), line(NOTRUMP, 'C2'), 'The Expert led the ♣2, and you the ♥9.'],
  ['declare', 'S', line(NOTRUMP, 'H9 H3'), line(NOTRUMP, 'H9 HQ HK'), 'the Expert played the ♥Q, and you the ♥3.'],
  ['defend', 'W', line(NOTRUMP, 'H9 H3 H4'), line(NOTRUMP, 'H9 H3 HT'), 'a robot played the ♥10 at the Expert’s table'],
  ['declare', 'S', line(NOTRUMP, 'H9'), line(NOTRUMP, 'H9 HQ'), 'As far as you played'],
])('%s, from %s: says where the Expert first did otherwise', (drill, seat, own, expert, words) => {
  expect(expertWords(drill, seat, 'S', own, expert)).toContain(words);
});
