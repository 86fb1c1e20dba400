import type { BiddingSystem, CallOutcome } from '@tenace/bidding';
import { type Call, isAuctionOver, validateCall } from '@tenace/domain';

// Chance seldom brings a rare auction, so these are made from what the rules spell out.

type Pattern = CallOutcome['patterns'][number];

/** How many conventional calls are followed back, as from Smolen to Stayman. */
const DEEPEST = 3;
const MOST_BEGINNINGS = 3;

/** Takes one of a step's legal calls, which come lowest first. */
export type Picker = (calls: readonly Call[]) => Call | undefined;

const LOWEST: Picker = ([call]) => call;

function continued(beginning: readonly Call[], { steps }: Pattern, pick: Picker): Call[][] {
  const auction = [...beginning];
  for (const step of steps) {
    const call = pick(step.flatMap(({ calls }) => calls).filter((each) => validateCall(auction, each).valid));
    if (!call) return [];
    auction.push(call);
  }
  return isAuctionOver(auction) ? [] : [auction];
}

/** `... 2C@stayman` begins with an auction in which some rule makes a call of that kind. */
function beginningsOf(system: BiddingSystem, { steps, isOpen }: Pattern, depth: number): Call[][] {
  if (!isOpen) return [[]];
  const { kind, rule } = steps[0]?.[0] ?? {};
  const makers = system.rules.filter(
    ({ enabled, outcome }) =>
      enabled && depth < DEEPEST && (outcome.source === rule || (kind && outcome.kinds.includes(kind))),
  );
  const auctions = makers.flatMap(({ outcome }) => auctionsFor(system, outcome, depth + 1));
  return distinct(auctions)
    .sort((a, b) => a.length - b.length)
    .slice(0, MOST_BEGINNINGS);
}

const distinct = (auctions: readonly Call[][]): Call[][] => [
  ...new Map(auctions.map((auction) => [auction.join(), auction])).values(),
];

const auctionsFor = (
  system: BiddingSystem,
  { patterns: [pattern] }: CallOutcome,
  depth: number,
  pick: Picker = LOWEST,
): Call[][] =>
  pattern ? beginningsOf(system, pattern, depth).flatMap((beginning) => continued(beginning, pattern, pick)) : [];

const outcomesOf = (system: BiddingSystem, id: string): CallOutcome[] =>
  system.rules.flatMap(({ outcome }) => (outcome.source === id ? outcome : []));

/** The plainest legal auctions in which the rule may have a turn. */
export const namedAuctions = (system: BiddingSystem, id: string, pick?: Picker): Call[][] =>
  distinct(outcomesOf(system, id).flatMap((outcome) => auctionsFor(system, outcome, 0, pick)));

/** The endings that it names, each taken as a whole auction. Many make no sense. */
export const namedEndings = (system: BiddingSystem, id: string, pick: Picker): Call[][] =>
  outcomesOf(system, id).flatMap(({ patterns: [pattern] }) => (pattern?.isOpen ? continued([], pattern, pick) : []));
