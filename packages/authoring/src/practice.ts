import {
  type BiddingSystem,
  baseOf,
  type Candidate,
  candidatesFor,
  handContext,
  packOn,
  readAuction,
  type Situation,
  type Systems,
  turnsToCall,
} from '@tenace/bidding';
import {
  type Auction,
  type Board,
  bySeat,
  type Call,
  type Card,
  callerAt,
  type Deal,
  dealCards,
  dealerOfBoard,
  type Hand,
  InputError,
  isAuctionOver,
  PACK,
  type PracticeTopic,
  quoted,
  type Random,
  SEATS,
  type Seat,
  seatAfter,
  seatIndex,
  shuffled,
  sideOf,
  sortCards,
  type Vulnerability,
  vulnerabilityOfBoard,
} from '@tenace/domain';
import { gatherPack, type HandContext, RuleSet } from '@tenace/rules';
import { type Sample, sampleOf } from './checking/samples.ts';
import { namedAuctions, namedEndings, type Picker } from './named-auctions.ts';

export interface PracticeSearch {
  readonly systems: Systems;
  readonly topic: PracticeTopic;
  readonly seat: Seat;
  readonly board: number;
  readonly random: Random;
  /** Asked between deals. */
  goOn(): boolean;
}

/** How often a seat's cards are dealt again, to find a hand that would have made its calls. */
const REDEALS = 1200;
/** Hands are kept from turn to turn, since trying one is far quicker than dealing it and counting its facts. */
const STOCK = { step: 250, most: 30_000 } as const;
/** Deals are bid by chance for so many attempts, before the auctions that the rules spell out are tried too. */
const BY_CHANCE = 10;
const NAMED_AT_ONCE = 3;
const LOW_BIDS = 4;

const SWAPPED: Readonly<Record<Vulnerability, Vulnerability>> = { None: 'None', NS: 'EW', EW: 'NS', All: 'All' };

/** The ids of the rules to practise. */
interface Wanted {
  readonly all: ReadonlySet<string>;
  /** One of these must be used: Landy has not come up on a board where a natural overcall of its chapter has. */
  readonly telling: ReadonlySet<string>;
}

/** A convention such as fourth suit forcing to game adds no rule, but changes some. */
function rulesOfChapter({ chapters, base }: BiddingSystem, id: string | undefined): readonly string[] {
  const chapter = chapters.findLast((each) => each.id === id);
  if (!chapter?.enabled) return [];
  if (chapter.rules.length > 0 || chapter.origin !== 'convention' || !base) return chapter.rules;
  return [
    ...baseOf(gatherPack(packOn(base)))
      .base.library.convention(chapter.id)
      .rules.keys(),
  ];
}

function wantedFor(system: BiddingSystem, { rule, convention }: PracticeTopic): Wanted {
  const ids = rule === undefined ? rulesOfChapter(system, convention) : [rule];
  const outcomes = system.rules.flatMap(({ enabled, outcome }) =>
    enabled && ids.includes(outcome.source) ? outcome : [],
  );
  if (outcomes.length === 0) {
    const what = rule === undefined ? `convention ${quoted(convention ?? '')}` : `rule ${quoted(rule)}`;
    throw new InputError(`Your side's system has no ${what}, or it is switched off.`);
  }
  const isConvention = system.chapters.findLast(({ id }) => id === convention)?.origin === 'convention';
  const marked = outcomes.filter(({ alert, kinds }) => isConvention && (alert || kinds.length > 0));
  const idsOf = (some: typeof outcomes): Set<string> => new Set(some.map(({ source }) => source));
  return { all: idsOf(outcomes), telling: idsOf(marked.length > 0 ? marked : outcomes) };
}

/**
 * A rare hand seldom meets its auction by chance. So keep the auction, and deal each seat in turn a hand that would
 * have made its calls: first the one on turn, whose next call must be a wanted one, and last the one who has said least.
 */
function dealFor(
  { systems, random }: PracticeSearch,
  situation: Situation,
  wanted: ReadonlySet<string>,
  stock: Sample[],
): Deal | null {
  const candidates = candidatesFor(systems, situation);
  const needs = candidates.flatMap(({ outcome, condition }) => (wanted.has(outcome.source) ? condition.compile() : []));
  if (needs.length === 0) return null;
  const rules = new RuleSet(candidates);
  const { dealer, auction } = situation;
  const caller = callerAt(dealer, auction.length);
  const readings = readAuction(systems, situation);
  const said = (seat: Seat): number =>
    seat === caller
      ? auction.length + 1
      : auction.filter((call, at) => call !== 'Pass' && callerAt(dealer, at) === seat).length;
  const makesIt = (hand: HandContext): boolean =>
    needs.some((matches) => matches(hand)) && wanted.has(rules.evaluate(hand).applied[0]?.outcome.source ?? '');
  const fitsCalls = (seat: Seat, hand: HandContext): boolean =>
    readings[seat].tests.every((test) => test.fitsContext(hand));
  const fits = (seat: Seat, hand: Hand): boolean =>
    readings[seat].tests.length === 0 || fitsCalls(seat, handContext(hand));

  for (let added = 0; added < STOCK.step && stock.length < STOCK.most; added++)
    stock.push(sampleOf(shuffled(PACK, random).slice(0, 13)));
  const held = stock.findLast(({ context }) => makesIt(context) && fitsCalls(caller, context));
  if (!held) return null;
  // It is not offered twice, in case the other hands cannot fit round it.
  stock.splice(stock.indexOf(held), 1);
  const deal: Partial<Record<Seat, Hand>> = { [caller]: held.hand };
  const [, second, third, last] = SEATS.toSorted((a, b) => said(b) - said(a)) as [Seat, Seat, Seat, Seat];
  let left: readonly Card[] = PACK.filter((card) => !held.hand.includes(card));
  for (const seat of [second, third]) {
    for (let tries = 0; !deal[seat]; tries++) {
      if (tries === REDEALS) return null;
      const cards = shuffled(left, random);
      if (!fits(seat, cards.slice(0, 13)) || (seat === third && !fits(last, cards.slice(13)))) continue;
      deal[seat] = cards.slice(0, 13);
      left = cards.slice(13);
    }
  }
  return { ...deal, [last]: left } as Deal;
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

/** Our side's turns on a deal as it is bid. Then, if chance is slow, some that the wanted rules spell out. */
function* turnsToTry(search: PracticeSearch, board: Board, named: readonly Auction[]): Generator<Situation> {
  for (const { seat, hand, situation, make } of turnsToCall(board)) {
    if (isOurs(search, seat)) yield situation;
    make(ruleFor(search.systems, situation, hand).call);
  }
  for (const auction of shuffled(named, search.random).slice(0, NAMED_AT_ONCE))
    yield { dealer: seatAfter(search.seat, 3 * auction.length), vul: board.vul, auction };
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
  const stock: Sample[] = [];
  for (let attempt = 0; search.goOn(); attempt++) {
    // Some rules depend on the seat or the vulnerability.
    const [dealer, vul] = [dealerOfBoard(search.board + attempt), vulnerabilityOfBoard(search.board + attempt)];
    const dealt = { board: search.board, dealer, vul, deal: dealCards(search.random), auction: [], played: [] };
    for (const situation of turnsToTry(search, dealt, attempt < BY_CHANCE ? [] : auctionsToTry(search, wanted))) {
      const deal = dealFor(search, situation, wanted.telling, stock);
      const board = deal && { ...dealt, dealer: situation.dealer, deal };
      const [user] = board ? shuffled(usersOf(search, board, wanted), search.random) : [];
      if (board && user) return turned(board, user, search.seat);
    }
  }
  const advice = search.topic.rule === undefined ? '' : ', or practise its whole convention';
  throw new InputError(`No deal was found in time on which that comes up. Try again${advice}.`);
}
