import {
  type BiddingSystem,
  candidatesFor,
  chooseCall,
  handContext,
  readAuction,
  type Situation,
  type Systems,
  turnsToCall,
} from '@tenace/bidding';
import {
  type Board,
  bySeat,
  callerAt,
  type Deal,
  dealCards,
  dealerOfBoard,
  getPartner,
  InputError,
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
import { RuleSet } from '@tenace/rules';

export interface PracticeSearch {
  readonly systems: Systems;
  readonly topic: PracticeTopic;
  readonly seat: Seat;
  readonly board: number;
  readonly random: Random;
  /** Asked between deals. */
  goOn(): boolean;
}

/** How often the cards are shuffled again at a turn where the topic could come up. */
const RESHUFFLES = 150;

const SWAPPED: Readonly<Record<Vulnerability, Vulnerability>> = { None: 'None', NS: 'EW', EW: 'NS', All: 'All' };

/** The ids of the rules to practise. */
function rulesOf(system: BiddingSystem, { rule, convention }: PracticeTopic): Set<string> {
  const ids = rule === undefined ? system.chapters.findLast(({ id }) => id === convention)?.rules : [rule];
  const rules = system.rules.filter(({ enabled, outcome }) => enabled && ids?.includes(outcome.source));
  if (rules.length === 0) {
    const what = rule === undefined ? `convention ${quoted(convention ?? '')}` : `rule ${quoted(rule)}`;
    throw new InputError(`Your side's system has no ${what}, or it is switched off.`);
  }
  return new Set(rules.map(({ outcome }) => outcome.source));
}

/** A rare hand seldom meets its auction by chance, so keep the auction and partner's hand, and shuffle the rest. */
function reshuffle(
  search: PracticeSearch,
  systems: Systems,
  situation: Situation,
  deal: Deal,
  wanted: ReadonlySet<string>,
): Deal | null {
  const candidates = candidatesFor(systems, situation);
  if (!candidates.some(({ outcome }) => wanted.has(outcome.source))) return null;
  const rules = new RuleSet(candidates);
  const seat = callerAt(situation.dealer, situation.auction.length);
  const others = SEATS.filter((each) => each !== getPartner(seat));
  const readings = readAuction(systems, situation);
  for (let tries = 0; tries < RESHUFFLES; tries++) {
    const cards = shuffled(
      others.flatMap((each) => deal[each]),
      search.random,
    );
    const next = bySeat((each) => (others.includes(each) ? cards.splice(0, 13) : deal[each]));
    const [chosen] = rules.evaluate(handContext(next[seat])).applied;
    if (!chosen || !wanted.has(chosen.outcome.source)) continue;
    if (others.every((each) => readings[each].tests.every((test) => test.fits(next[each])))) return next;
  }
  return null;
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

function tryDeal(search: PracticeSearch, wanted: ReadonlySet<string>, attempt: number): Board | null {
  const { systems, seat, random } = search;
  // Some rules depend on the seat or the vulnerability.
  const [dealer, vul] = [dealerOfBoard(search.board + attempt), vulnerabilityOfBoard(search.board + attempt)];
  const board = { board: search.board, dealer, vul, deal: dealCards(random), auction: [], played: [] };
  for (const { seat: caller, hand, situation, make } of turnsToCall(board)) {
    const { call, rule } = chooseCall(systems, situation, hand);
    if (systems[sideOf(caller)] === systems[sideOf(seat)]) {
      const deal = wanted.has(rule) ? board.deal : reshuffle(search, systems, situation, board.deal, wanted);
      if (deal) return turned({ ...board, deal }, caller, seat);
    }
    make(call);
  }
  return null;
}

/** A board on which the topic comes up for `seat`, if everyone bids by their system. */
export function practiceBoard(search: PracticeSearch): Board {
  const wanted = rulesOf(search.systems[sideOf(search.seat)], search.topic);
  for (let attempt = 0; search.goOn(); attempt++) {
    const board = tryDeal(search, wanted, attempt);
    if (board) return board;
  }
  throw new InputError(
    'No deal was found in time on which that comes up. Try again, or practise its whole convention.',
  );
}
