import {
  type Bid,
  bidIndex,
  CARDING_NAMES,
  type Carding,
  type CardingName,
  cardingOf,
  cardingValues,
  isBid,
  parseCall,
} from '@tenace/domain';
import type { PackNode } from '@tenace/rules';
import type { Range } from '../inference/hand-set.ts';
import { located } from './located.ts';

export const JUMP_OVERCALLS = ['weak', 'intermediate', 'strong'] as const;

/** What a card says in numbers and words, named as in a pack. Rules read them as the facts that start with `card`. */
export interface Settings {
  readonly notrump: Range;
  readonly two_notrump: Range;
  /** The highest overcall that responder doubles for takeout. */
  readonly negative_doubles: Bid;
  readonly jump_overcalls: (typeof JUMP_OVERCALLS)[number];
}

const DEFAULT_SETTINGS: Settings = {
  notrump: [15, 17],
  two_notrump: [20, 21],
  negative_doubles: '2S',
  jump_overcalls: 'weak',
};

/** The rebids cannot sort out a wider range. */
const WIDEST = 4;

function readRange(node: PackNode, least: number, most: number, example: string): Range {
  const [min = 0, max = 0] = /^(\d+) *(?:[-–]|to) *(\d+)$/.exec(node.text())?.slice(1).map(Number) ?? [];
  if (min < least || max > most || max <= min || max - min >= WIDEST)
    node.fail(`Expected a range of two to four points from ${least} to ${most}, such as ${example}.`);
  return [min, max];
}

function readLimit(node: PackNode): Bid {
  const call = located(node, () => parseCall(node.text()));
  const isValid = isBid(call) && bidIndex(call) >= bidIndex('1S') && bidIndex(call) <= bidIndex('4S');
  return isValid ? call : node.fail('Expected a bid from 1S to 4S.');
}

const READERS: { readonly [Name in keyof Settings]: (node: PackNode) => Settings[Name] } = {
  notrump: (node) => readRange(node, 10, 19, '12-14'),
  two_notrump: (node) => readRange(node, 19, 22, '20-22'),
  negative_doubles: readLimit,
  jump_overcalls: (node) => node.word('strength', JUMP_OVERCALLS),
};

/** The settings of each file in turn, the later over the earlier. */
export function readSettings(files: readonly PackNode[]): Settings {
  const given = files.flatMap((file) => [...(file.field('settings')?.fields(Object.keys(READERS)) ?? [])]);
  const read = given.map(([name, node]) => [name, READERS[name as keyof Settings](node)]);
  return { ...DEFAULT_SETTINGS, ...Object.fromEntries(read) };
}

/** The agreements on leads and signals of each file in turn, the later over the earlier. */
export function readCarding(files: readonly PackNode[]): Carding {
  const given = files.flatMap((file) => [...(file.field('carding')?.fields(CARDING_NAMES) ?? [])]);
  const words = given.map(([name, node]) => [
    name,
    node.word(`agreement for ${name}`, cardingValues(name as CardingName)),
  ]);
  return cardingOf(Object.fromEntries(words));
}
