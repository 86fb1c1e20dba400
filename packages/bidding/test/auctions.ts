import {
  type Auction,
  type Call,
  callerAt,
  type Deal,
  dealCards,
  formatHand,
  type Hand,
  highCardPoints,
  holdingOf,
  isBid,
  legalCalls,
  type Random,
  randomItem,
  SEATS,
  type Seat,
  SUITS,
  VULNERABILITIES,
} from '@tenace/domain';
import {
  type Choice,
  chooseCall,
  explainAuction,
  explainCall,
  handContext,
  loadSystem,
  NO_RULE,
  type Ranges,
  type Situation,
  type Systems,
  turnOf,
  turnsToCall,
} from '../src/index.ts';

export const bothPlay = (source: Parameters<typeof loadSystem>[0]): Systems => {
  const system = loadSystem(source);
  return { NS: system, EW: system };
};

export interface Table extends Situation {
  readonly deal: Deal;
  /** One for each call; null for those made at random. */
  readonly choices: readonly (Choice | null)[];
}

/** Mostly passes and low calls, so that the robots still have room to answer. */
function randomCall(auction: readonly Call[], random: Random): Call {
  const legal = legalCalls(auction);
  const draw = random();
  return draw < 0.35 ? 'Pass' : randomItem(draw < 0.95 ? legal.slice(0, 8) : legal, random);
}

type Chooser = typeof chooseCall;

/** As a robot whose judgement took an option whenever a coin said so, which is wilder than any simulation. */
export const anyOption =
  (random: Random): Chooser =>
  (systems, situation, hand) => {
    const options = turnOf(systems, situation).options(handContext(hand));
    if (options.length === 0 || random() < 0.5) return chooseCall(systems, situation, hand);
    const { call, outcome } = randomItem(options, random);
    return { call, rule: outcome.source, meaning: explainCall(systems, situation, call) };
  };

export function bidOut(
  systems: Systems,
  deal: Deal,
  start: Omit<Situation, 'auction'>,
  wild?: { seat: Seat; random: Random },
  choose: Chooser = chooseCall,
): Table {
  let auction: Auction = [];
  const choices: (Choice | null)[] = [];
  for (const { seat, hand, situation, make } of turnsToCall({ ...start, deal })) {
    const choice = seat === wild?.seat ? null : choose(systems, situation, hand);
    choices.push(choice);
    auction = make(choice?.call ?? randomCall(auction, wild?.random as Random));
  }
  return { ...start, deal, auction, choices };
}

/** Every third table has a seat that calls at random, and every tenth has part-scores. */
export function* randomTables(systems: Systems, count: number, random: Random, choose?: Chooser): Generator<Table> {
  const belowTheLine = (): number => randomItem([0, 30, 40, 60, 70, 90], random);
  for (let table = 0; table < count; table++) {
    const start = {
      dealer: randomItem(SEATS, random),
      vul: randomItem(VULNERABILITIES, random),
      partScore: table % 10 === 9 ? { NS: belowTheLine(), EW: belowTheLine() } : undefined,
    };
    yield bidOut(
      systems,
      dealCards(random),
      start,
      table % 3 === 0 ? { seat: randomItem(SEATS, random), random } : undefined,
      choose,
    );
  }
}

export function fitsRanges(hand: Hand, { hcp, lengths }: Ranges): boolean {
  const within = (value: number, [min, max]: readonly [number, number]): boolean => value >= min && value <= max;
  return (
    within(highCardPoints(hand), hcp) && SUITS.every((suit) => within(holdingOf(hand, suit).length, lengths[suit]))
  );
}

/** Each way in which a robot broke what must always be true. It reads only what a player is told. */
export function faultsOf(systems: Systems, table: Table): string[] {
  const { auction, choices, deal, dealer } = table;
  const meanings = explainAuction(systems, table);
  const lastBid = auction.findLastIndex(isBid);
  return choices.flatMap((choice, index) => {
    if (!choice) return [];
    const hand = deal[callerAt(dealer, index)];
    const passes = choice.call === 'Pass' && auction[index - 1] === 'Pass';
    const isLastOfSide = index > lastBid && (index - lastBid) % 2 === 0 && index >= auction.length - 2;
    const mayRest = systems.NS.rules.some(({ outcome }) => outcome.toPlay && outcome.source === choice.rule);
    const faults = {
      'is illegal': !legalCalls(auction.slice(0, index)).includes(choice.call),
      'does not fit its meaning': !fitsRanges(hand, choice.meaning),
      'is explained differently later': meanings[index]?.text !== choice.meaning.text,
      'passes a force': passes && ['round', 'game'].includes(meanings[index - 2]?.forcing ?? ''),
      'rests in an artificial bid': passes && isLastOfSide && meanings[lastBid]?.alert && !mayRest,
      'has no rule': choice.rule === NO_RULE,
      'is natural, but alerted':
        choice.meaning.alert &&
        !systems.NS.rules.some(({ outcome }) => outcome.alert && outcome.source === choice.rule),
    };
    const where = `${formatHand(hand)} after [${auction.slice(0, index).join(' ')}]: ${choice.call} (${choice.rule})`;
    return Object.entries(faults).flatMap(([fault, found]) => (found ? `${where} ${fault}` : []));
  });
}

/** A range of points that spans this many, counted up to `MOST_COUNTED`, teaches nothing. */
const TOO_WIDE = 10;
const MOST_COUNTED = 24;

/** Each robot's call at a table of robots: whether the hand is within the usual ranges, and whether they are too wide. */
export function usualFits({ choices, deal, dealer }: Table): (Choice & { fits: boolean; isWide: boolean })[] {
  return choices.flatMap((choice, index) => {
    if (!choice || choices.includes(null)) return [];
    const { usual } = choice.meaning;
    const isWide = Math.min(usual.hcp[1], MOST_COUNTED) - usual.hcp[0] + 1 >= TOO_WIDE;
    return { ...choice, fits: fitsRanges(deal[callerAt(dealer, index)], usual), isWide };
  });
}
