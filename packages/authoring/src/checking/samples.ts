import { type Candidate, candidatesFor, handContext, readAuction, type Situation, type Systems } from '@tenace/bidding';
import { callerAt, displayCall, formatHand, type Hand, highCardPoints, SEATS } from '@tenace/domain';
import { type HandContext, RuleSet } from '@tenace/rules';

export interface Sample {
  readonly hand: Hand;
  readonly context: HandContext;
}

export const sampleOf = (hand: Hand): Sample => ({ hand, context: handContext(hand) });

export const auctionText = ({ auction }: Pick<Situation, 'auction'>): string => auction.map(displayCall).join(' ');

export const exampleText = ({ hand }: Sample, situation: Situation): string =>
  `${formatHand(hand)} ${situation.auction.length > 0 ? `after ${auctionText(situation)}` : 'as dealer'}`;

const POINTS_IN_PACK = 40;

/** The samples that the player on turn could hold: they fit that player's calls, and leave the others their points. */
export function possibleAt(systems: Systems, situation: Situation, samples: readonly Sample[]): Sample[] {
  const readings = readAuction(systems, situation);
  const seat = callerAt(situation.dealer, situation.auction.length);
  const left = SEATS.reduce((points, each) => points - (each === seat ? 0 : readings[each].hcp[0]), POINTS_IN_PACK);
  const tests = readings[seat].tests.toReversed();
  return samples.filter(
    ({ hand, context }) => highCardPoints(hand) <= left && tests.every((test) => test.fitsContext(context)),
  );
}

/** The rule that takes each hand at a turn. */
export function chooserAt(systems: Systems, situation: Situation): (sample: Sample) => Candidate {
  const rules = new RuleSet(candidatesFor(systems, situation));
  return ({ context }) => rules.evaluate(context).applied[0] as Candidate;
}
