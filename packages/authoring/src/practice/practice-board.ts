import {
  type Candidate,
  candidatesFor,
  handContext,
  type MadeCall,
  type Situation,
  type Systems,
  turnOf,
  turnsToCall,
} from '@tenace/bidding';
import {
  type Auction,
  type Board,
  bySeat,
  type Call,
  callerAt,
  dealCards,
  dealerOfBoard,
  type Hand,
  InputError,
  isAuctionOver,
  type PracticeTopic,
  type Random,
  type Seat,
  seatAfter,
  seatIndex,
  shuffled,
  sideOf,
  sortCards,
  type Vulnerability,
  vulnerabilityOfBoard,
} from '@tenace/domain';
import { RuleSet } from '@tenace/rules';
import { namedAuctions, namedEndings, type Picker } from '../named-auctions.ts';
import { buildDeal, type Demand } from './build-deal.ts';
import { isByTheBook, steeredFrom } from './steering.ts';
import { type Wanted, wantedFor } from './wanted.ts';

export interface PracticeSearch {
  readonly systems: Systems;
  readonly topic: PracticeTopic;
  readonly seat: Seat;
  readonly board: number;
  readonly random: Random;
  /** Called between turns, so that it can stop the search by throwing. */
  readonly check?: () => void;
}

/** A deal gets more swaps at each attempt, so that the auctions in which the topic is likely have the first chance. */
const SWAPS = { first: 150, step: 50, most: 1500 } as const;
/** Counted in swaps and not in time, so that a busy machine finds the same deal as an idle one. */
const EFFORT = { most: 600_000, turn: 40 } as const;
/** Deals are bid by chance for so many attempts, before the auctions that the rules spell out are tried too. */
const BY_CHANCE = 10;
const NAMED_AT_ONCE = 3;
const STEERED_AT_ONCE = 3;
const LOW_BIDS = 4;

const SWAPPED: Readonly<Record<Vulnerability, Vulnerability>> = { None: 'None', NS: 'EW', EW: 'NS', All: 'All' };

/** What each hand must be for the robots to bid as far as this turn, and then use a wanted rule. Null if none would. */
function demandsAt({ systems }: PracticeSearch, situation: Situation, wanted: ReadonlySet<string>): Demand[] | null {
  const turn = turnOf(systems, situation);
  const rules = turn.candidates.filter(({ outcome }) => wanted.has(outcome.source));
  const isReached = ({ call, outcome }: Candidate): boolean => {
    const made = turn.after(call).made.at(-1) as MadeCall;
    return isByTheBook(made) && made.rules.includes(outcome.source);
  };
  if (!turn.made.every(isByTheBook) || !rules.some(isReached)) return null;
  const earlier = turn.made.map(({ turn, call }) => ({
    turn,
    rules: turn.candidates.filter((rule) => rule.call === call),
  }));
  return [...earlier, { turn, rules }].map((demand, index) => ({ ...demand, seat: callerAt(situation.dealer, index) }));
}

/** Turns the table so that the hand in `from` is the person's. */
function turned(board: Board, from: Seat, to: Seat): Board {
  const steps = seatIndex(to) - seatIndex(from);
  return {
    ...board,
    dealer: seatAfter(board.dealer, steps),
    vul: sideOf(from) === sideOf(to) ? board.vul : SWAPPED[board.vul],
    deal: bySeat((seat) => sortCards(board.deal[seatAfter(seat, -steps)])),
  };
}

const isOurs = ({ systems, seat }: PracticeSearch, caller: Seat): boolean =>
  systems[sideOf(caller)] === systems[sideOf(seat)];

/** The seats that use the topic when the board is bid, once for each call. None, unless a telling rule is used. */
function usersOf(search: PracticeSearch, board: Board, { all, telling }: Wanted): Seat[] {
  const used: { readonly seat: Seat; readonly rule: string }[] = [];
  for (const { seat, hand, situation, make } of turnsToCall(board)) {
    const { call, rule } = ruleFor(search.systems, situation, hand);
    if (isOurs(search, seat) && (telling.has(rule) || (all.has(rule) && call !== 'Pass'))) used.push({ seat, rule });
    make(call);
  }
  const side = used.find(({ rule }) => telling.has(rule))?.seat;
  return used.flatMap(({ seat }) => (side && sideOf(seat) === sideOf(side) ? seat : []));
}

/** A call without its meaning, which takes far longer to work out. */
function ruleFor(systems: Systems, situation: Situation, hand: Hand): { readonly call: Call; readonly rule: string } {
  const { call, outcome } = new RuleSet(candidatesFor(systems, situation)).evaluate(handContext(hand))
    .applied[0] as Candidate;
  return { call, rule: outcome.source };
}

/** The turns of a deal as it is bid. Then, if chance is slow, some that the rules spell out or lead to. */
function* turnsToTry(search: PracticeSearch, board: Board, wanted: Wanted, isSlow: boolean): Generator<Situation> {
  const { systems, seat, random } = search;
  const dealt: Situation[] = [];
  for (const { hand, situation, make } of turnsToCall(board)) {
    dealt.push(situation);
    yield situation;
    make(ruleFor(systems, situation, hand).call);
  }
  if (!isSlow) return;
  for (const auction of shuffled(auctionsToTry(search, wanted), random).slice(0, NAMED_AT_ONCE))
    yield { dealer: seatAfter(seat, 3 * auction.length), vul: board.vul, auction };
  for (const start of shuffled(dealt, random).slice(0, STEERED_AT_ONCE))
    yield* steeredFrom(systems, start, wanted.leading, random);
}

/** Auctions that one of the rules spells out, with low bids where it leaves a choice. Some rules need a passed hand. */
function auctionsToTry({ systems, seat, random }: PracticeSearch, { telling }: Wanted): Auction[] {
  const system = systems[sideOf(seat)];
  const [id = ''] = shuffled([...telling], random);
  const pick: Picker = (calls) => (calls[0] === 'Pass' ? 'Pass' : shuffled(calls.slice(0, LOW_BIDS), random)[0]);
  return [...namedAuctions(system, id, pick), ...namedEndings(system, id, pick)]
    .flatMap((auction): Auction[] => [auction, ['Pass', 'Pass', ...auction]])
    .filter((auction) => !isAuctionOver(auction.slice(0, 4)));
}

/** A board on which the topic comes up for `seat`, if everyone bids by their system. They may ask, or answer. */
export function practiceBoard(search: PracticeSearch): Board {
  const system = search.systems[sideOf(search.seat)];
  const wanted = wantedFor(system, search.topic);
  for (let attempt = 0, spent = 0; spent < EFFORT.most; attempt++) {
    const swaps = Math.min(SWAPS.first + attempt * SWAPS.step, SWAPS.most);
    // Some rules depend on the seat or the vulnerability.
    const [dealer, vul] = [dealerOfBoard(search.board + attempt), vulnerabilityOfBoard(search.board + attempt)];
    const dealt = { board: search.board, dealer, vul, deal: dealCards(search.random), auction: [], played: [] };
    for (const situation of turnsToTry(search, dealt, wanted, attempt >= BY_CHANCE)) {
      search.check?.();
      spent += EFFORT.turn;
      if (!isOurs(search, callerAt(situation.dealer, situation.auction.length))) continue;
      const demands = demandsAt(search, situation, wanted.telling);
      if (!demands) continue;
      spent += swaps;
      const deal = buildDeal(demands, swaps, search.random);
      const board = deal && { ...dealt, dealer: situation.dealer, deal };
      const [user] = board ? shuffled(usersOf(search, board, wanted), search.random) : [];
      if (board && user) return turned(board, user, search.seat);
    }
  }
  const advice = search.topic.rule === undefined ? '' : ', or practise its whole convention';
  throw new InputError(`No deal was found on which that comes up. Try again${advice}.`);
}
