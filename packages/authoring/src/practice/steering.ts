import {
  type BiddingSystem,
  type CallOutcome,
  type MadeCall,
  type Situation,
  type Systems,
  turnOf,
} from '@tenace/bidding';
import { type Call, isAuctionOver, type Random, shuffled } from '@tenace/domain';

// A rare auction is reached by the rules alone, with no cards: each call is one that some hand would make.

/** How many conventional calls are followed back, as from a reply to Gerber to Gerber itself. */
const DEEPEST = 3;
const MOST_CALLS = 8;
/** Where no rule leads on. The side that bid last keeps the auction alive, while the other mostly stays out. */
const PASS_CHANCE = { bidders: 0.05, others: 0.75 } as const;

export const isByTheBook = ({ isByRule, misbid }: MadeCall): boolean => isByRule && !misbid;

/** The ids of the rules whose calls the auctions of the wanted rules name, and so on back. */
export function rulesLeadingTo({ rules }: BiddingSystem, wanted: ReadonlySet<string>): Set<string> {
  const outcomes = rules.flatMap(({ enabled, outcome }): CallOutcome[] => (enabled ? [outcome] : []));
  const leading = new Set<string>();
  for (let depth = 0; depth < DEEPEST; depth++) {
    const steps = outcomes
      .filter(({ source }) => wanted.has(source) || leading.has(source))
      .flatMap(({ patterns }) => patterns.flatMap((pattern) => pattern.steps.flat()));
    const [ids, kinds] = [new Set(steps.map(({ rule }) => rule)), new Set(steps.map(({ kind }) => kind))];
    for (const { source, kinds: own } of outcomes)
      if (ids.has(source) || own.some((kind) => kinds.has(kind))) leading.add(source);
  }
  return leading;
}

/** The turns that follow `start`, when each player makes a leading rule's call if they can, and otherwise any. */
export function* steeredFrom(
  systems: Systems,
  start: Situation,
  leading: ReadonlySet<string>,
  random: Random,
): Generator<Situation> {
  let situation = start;
  for (let count = 0; count < MOST_CALLS; count++) {
    const turn = turnOf(systems, situation);
    const candidates = shuffled(turn.candidates, random);
    const isQuiet = situation.auction.at(-1) !== 'Pass' && situation.auction.length > 0;
    const calls: Call[] = [
      ...candidates.flatMap(({ call, outcome }) => (leading.has(outcome.source) ? call : [])),
      ...(random() < PASS_CHANCE[isQuiet ? 'others' : 'bidders'] ? (['Pass'] as const) : []),
      ...candidates.flatMap(({ call }) => (call === 'Pass' ? [] : call)),
      'Pass',
    ];
    const call = calls.find((each) => isByTheBook(turn.after(each).made.at(-1) as MadeCall));
    if (!call || isAuctionOver([...situation.auction, call])) return;
    situation = { ...situation, auction: [...situation.auction, call] };
    yield situation;
  }
}
