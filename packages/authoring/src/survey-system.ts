import {
  type BiddingSystem,
  type Candidate,
  candidatesFor,
  handContext,
  readAuction,
  type Situation,
  type Systems,
  turnsToCall,
} from '@tenace/bidding';
import { type Call, callerAt, displayCall, formatHand, type Hand } from '@tenace/domain';
import { seededBoard } from '@tenace/match';
import { type HandContext, RuleSet } from '@tenace/rules';
import { type Finding, Survey } from './survey.ts';

export interface Sampling {
  readonly deals: number;
  readonly seed: number;
  /** Called after each deal. */
  readonly onDeal?: () => void;
}

/** At so many of its turns, a rule that has not yet applied is offered every sampled hand. */
const SEARCHES = 8;

interface Sample {
  readonly hand: Hand;
  readonly context: HandContext;
}

const sampleOf = (hand: Hand): Sample => ({ hand, context: handContext(hand) });

function exampleOf({ hand }: Sample, { auction }: Situation): string {
  return `${formatHand(hand)} ${auction.length > 0 ? `after ${auction.map(displayCall).join(' ')}` : 'as dealer'}`;
}

/** The system bids seeded deals against itself. */
export function surveySystem(system: BiddingSystem, { deals, seed, onDeal }: Sampling): Finding[] {
  const systems: Systems = { NS: system, EW: system };
  const boards = Array.from({ length: deals }, (_, index) => seededBoard(seed, index + 1));
  const samples = boards.flatMap((board) => Object.values(board.deal).map(sampleOf));
  const searches = new Map<string, number>();
  const survey = new Survey<Candidate>({ idOf: (rule) => rule.outcome.source, differ: (a, b) => a.call !== b.call });

  function bid(rules: RuleSet<Candidate>, situation: Situation, sample: Sample): Call {
    const evaluation = rules.evaluate(sample.context);
    survey.note(evaluation, () => exampleOf(sample, situation));
    return (evaluation.applied[0] as Candidate).call;
  }

  /** A rare hand seldom meets its auction by chance, so try every hand that would have made the same calls. */
  function search(rule: Candidate, rules: RuleSet<Candidate>, situation: Situation): void {
    const done = searches.get(rule.id) ?? 0;
    if (done >= SEARCHES) return;
    searches.set(rule.id, done + 1);
    const matches = rule.condition.compile();
    const { tests } = readAuction(systems, situation)[callerAt(situation.dealer, situation.auction.length)];
    for (const sample of samples) {
      if (!matches(sample.context) || !tests.every((test) => test.fitsContext(sample.context))) continue;
      bid(rules, situation, sample);
      if (survey.hasApplied(rule)) return;
    }
  }

  for (const board of boards) {
    for (const { hand, situation, make } of turnsToCall(board)) {
      const rules = new RuleSet(candidatesFor(systems, situation));
      survey.noteTried(rules.rules);
      make(bid(rules, situation, sampleOf(hand)));
      for (const rule of rules.rules) if (!survey.hasApplied(rule)) search(rule, rules, situation);
    }
    onDeal?.();
  }
  return survey.findings(new Set(system.rules.flatMap((rule) => (rule.enabled ? rule.outcome.source : []))));
}
