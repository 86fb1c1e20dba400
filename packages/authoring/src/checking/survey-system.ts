import { type Candidate, candidatesFor, type Situation, type Systems, turnsToCall } from '@tenace/bidding';
import { seededRandom } from '@tenace/domain';
import { seededBoard } from '@tenace/match';
import { RuleSet } from '@tenace/rules';
import { plainSituation } from '../browse-system.ts';
import { randomHand } from '../examples.ts';
import { namedAuctions } from '../named-auctions.ts';
import { Holes, type Layering } from './holes.ts';
import { chooserAt, exampleText, possibleAt, type Sample, sampleOf } from './samples.ts';
import { type Finding, Survey } from './survey.ts';

export interface Sampling {
  readonly deals: number;
  readonly seed: number;
  /** Called after each deal. */
  readonly onDeal?: () => void;
}

/** At so many of its turns, a rule that has not yet applied is offered every sampled hand. */
const SEARCHES = 8;
const SAMPLES = { least: 2000, forEachDeal: 4 } as const;

/** The system bids seeded deals against itself, and each auction that the pack's rules spell out is visited. */
export function surveySystem(pack: Layering, { deals, seed, onDeal }: Sampling): Finding[] {
  const { system, written, beneath } = pack;
  const systems: Systems = { NS: system, EW: system };
  const random = seededRandom(seed);
  const length = Math.max(SAMPLES.least, SAMPLES.forEachDeal * deals);
  const samples = Array.from({ length }, () => sampleOf(randomHand(13, random)));
  const searches = new Map<string, number>();
  const survey = new Survey<Candidate>({ idOf: (rule) => rule.outcome.source, differ: (a, b) => a.call !== b.call });
  const holes = new Holes(pack, samples);
  const isWritten = (rule: Candidate): boolean => written.has(rule.outcome.source);

  function bid(rules: RuleSet<Candidate>, situation: Situation, sample: Sample): Candidate {
    const evaluation = rules.evaluate(sample.context);
    const rule = evaluation.applied[0] as Candidate;
    survey.note(evaluation, () => exampleText(sample, situation));
    if (isWritten(rule)) holes.noteCall(rule, situation);
    holes.noteHand(rule, sample, situation);
    return rule;
  }

  /** A rare hand seldom meets its auction by chance, so try every hand that would have made the same calls. */
  function search(rule: Candidate, rules: RuleSet<Candidate>, situation: Situation): void {
    const done = searches.get(rule.id) ?? 0;
    if (done >= SEARCHES) return;
    searches.set(rule.id, done + 1);
    const matches = rule.condition.compile();
    const matching = samples.filter(({ context }) => matches(context));
    for (const sample of possibleAt(systems, situation, matching)) {
      bid(rules, situation, sample);
      if (survey.hasApplied(rule)) return;
    }
  }

  function visit(situation: Situation): RuleSet<Candidate> {
    const rules = new RuleSet(candidatesFor(systems, situation));
    survey.noteTried(rules.rules);
    for (const rule of rules.rules) if (isWritten(rule) && !survey.hasApplied(rule)) search(rule, rules, situation);
    return rules;
  }

  /** The hands that a changed rule would have taken, had it been left alone. */
  function visitFormer(id: string, former: Systems): void {
    for (const situation of namedAuctions(former.NS, id).map(plainSituation)) {
      const [before, now] = [chooserAt(former, situation), chooserAt(systems, situation)];
      const dropped = possibleAt(systems, situation, samples).find(
        (sample) => before(sample).outcome.source === id && holes.isAdrift(now(sample), sample, situation),
      );
      if (dropped) holes.noteHand(now(dropped), dropped, situation);
    }
  }

  for (let board = 1; board <= deals; board++) {
    for (const { hand, situation, make } of turnsToCall(seededBoard(seed, board)))
      make(bid(visit(situation), situation, sampleOf(hand)).call);
    onDeal?.();
  }
  for (const id of beneath ? written.keys() : []) {
    for (const auction of namedAuctions(system, id)) visit(plainSituation(auction));
    if (beneath) visitFormer(id, { NS: beneath, EW: beneath });
  }
  const enabled = system.rules.flatMap(({ enabled, outcome }) => (enabled ? outcome.source : []));
  return [...survey.findings(new Set(enabled)), ...holes.findings];
}
