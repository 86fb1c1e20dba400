import {
  type BiddingSystem,
  type Candidate,
  candidatesFor,
  NO_RULE,
  PRIORITY_BANDS,
  type Situation,
  type Systems,
} from '@tenace/bidding';
import { type Call, displayCall, highCardPoints, isAuctionOver } from '@tenace/domain';
import { type PackFields, quote } from '@tenace/rules';
import { auctionText, chooserAt, exampleText, possibleAt, type Sample } from './samples.ts';
import { wrongNumbers } from './stated-numbers.ts';
import type { Finding } from './survey.ts';

/** A pack, as it stands to the built-in rules. */
export interface Layering {
  readonly system: BiddingSystem;
  /** The rules that the pack gives or changes. */
  readonly written: PackFields;
  /** The same card without any of those. Missing for a pack that stands alone. */
  readonly beneath: BiddingSystem | undefined;
  /** Its general principles were written to answer its own conventions, such as control bids. */
  readonly isBuiltIn: boolean;
}

/** A rule is looked into at so many different auctions. */
const OCCASIONS = 4;
/** The least share of the possible hands that makes a hole. Any system has its freaks. */
const HOLE = 0.02;
/** No system passes so many points when nobody has bid. */
const MUST_OPEN = 14;
const MOST_HANDS = 500;

const bothSides = (system: BiddingSystem): Systems => ({ NS: system, EW: system });

const asksForReply = ({ call, outcome }: Candidate): boolean =>
  call !== 'Pass' && (outcome.alert || outcome.forcing === 'round' || outcome.forcing === 'game');

/** Partner's turn, when the next player passes. */
function replyTurn(situation: Situation, call: Call): Situation | undefined {
  const auction: Call[] = [...situation.auction, call, 'Pass'];
  return isAuctionOver(auction.slice(0, -1)) || isAuctionOver(auction) ? undefined : { ...situation, auction };
}

/** The ways in which a rule's auctions name partner's last call. */
const lastSteps = ({ outcome }: Candidate): Candidate['outcome']['patterns'][number]['steps'][number] =>
  outcome.patterns.flatMap(({ steps }) => steps.at(-2) ?? []);

/** Finds where a pack's rules leave a player with nothing to say, or say what is not so. */
export class Holes {
  readonly #systems: Systems;
  readonly #beneath: Systems | undefined;
  readonly #written: PackFields;
  readonly #isBuiltIn: boolean;
  readonly #samples: readonly Sample[];
  readonly #seen = new Map<string, Set<string>>();
  readonly #found = new Map<string, Finding>();

  constructor({ system, written, beneath, isBuiltIn }: Layering, samples: readonly Sample[]) {
    this.#systems = bothSides(system);
    this.#beneath = beneath && bothSides(beneath);
    this.#written = written;
    this.#isBuiltIn = isBuiltIn;
    this.#samples = samples;
  }

  get findings(): Finding[] {
    return [...this.#found.values()];
  }

  /** One of the pack's rules has made a call here. */
  noteCall(rule: Candidate, situation: Situation): void {
    const id = rule.outcome.source;
    if (!this.#isNew(`call ${id}`, `${auctionText(situation).replace(/^(Pass )+/, '')} ${rule.call}`)) return;
    this.#checkNumbers(rule, situation);
    const reply = replyTurn(situation, rule.call);
    if (!reply || !this.#isRecast(id)) return;
    // Once a suit is agreed, the general principles know how to go on.
    const mayLack = !rule.outcome.agrees && !this.#isBuiltIn;
    if (asksForReply(rule) && mayLack && !this.#hasReplies(rule, situation, reply)) {
      const what = `${rule.outcome.alert ? 'an alerted' : 'a forcing'} ${displayCall(rule.call)}`;
      this.#report(
        'no-replies',
        id,
        `makes ${what}, but no rule gives partner a reply to it, as after ${auctionText(reply)}`,
      );
    } else if (this.#beneath || asksForReply(rule)) {
      this.#checkHands(reply, () => id, 'leaves partner');
    }
  }

  /** A hand has taken `rule` here. If that is no sensible call, a changed rule may be the cause. */
  noteHand(rule: Candidate, sample: Sample, situation: Situation): void {
    if (!this.#beneath || !this.isAdrift(rule, sample, situation)) return;
    const before = chooserAt(this.#beneath, situation);
    const formerRule = (each: Sample): string | undefined => {
      const rule = before(each);
      return this.#written.has(rule.outcome.source) ? rule.outcome.source : undefined;
    };
    const id = formerRule(sample);
    if (id && this.#isNew(`gap ${id}`, auctionText(situation)))
      this.#checkHands(situation, formerRule, 'as changed, leaves a player');
  }

  /** No rule, a last resort, a pass with an opening hand, or a general principle in answer to a conventional question. */
  isAdrift({ call, priority, outcome }: Candidate, { hand }: Sample, situation: Situation): boolean {
    if (outcome.source === NO_RULE) return true;
    if ([...situation.auction, call].every((each) => each === 'Pass')) return highCardPoints(hand) >= MUST_OPEN;
    if (this.#isOwn(outcome.source) || outcome.patterns.length > 0) return false;
    if (priority < PRIORITY_BANDS.pass) return true;
    const { auction } = situation;
    if (auction.at(-1) !== 'Pass' || auction.length < 2 || !this.#beneath) return false;
    const partners = candidatesFor(this.#systems, { ...situation, auction: auction.slice(0, -2) }).filter(
      (each) => each.call === auction.at(-2),
    );
    return (
      partners.length > 0 &&
      partners.every(({ outcome: { alert, forcing, agrees } }) => alert && forcing === 'round' && !agrees)
    );
  }

  #isNew(subject: string, occasion: string): boolean {
    const seen = this.#seen.get(subject) ?? new Set();
    if (seen.size >= OCCASIONS || seen.has(occasion)) return false;
    this.#seen.set(subject, seen.add(occasion));
    return true;
  }

  #isOwn(id: string): boolean {
    return this.#written.get(id)?.field('call') !== undefined;
  }

  /** A change to a built-in rule's range or priority leaves its replies as good as they were. */
  #isRecast(id: string): boolean {
    return ['call', 'auction', 'alert', 'forcing', 'kind'].some((field) => this.#written.get(id)?.field(field));
  }

  /** The built-in replies to a natural call are no replies to the same call once the pack has made it a convention. */
  #hasReplies(rule: Candidate, situation: Situation, reply: Situation): boolean {
    const { source, alert, kinds } = rule.outcome;
    const replies = candidatesFor(this.#systems, reply).filter((each) => lastSteps(each).length > 0);
    if (!alert || !this.#beneath) return replies.length > 0;
    const wasAlerted = candidatesFor(this.#beneath, situation).some(
      (each) => each.call === rule.call && each.outcome.alert,
    );
    const namesIt = (each: Candidate): boolean =>
      lastSteps(each).some(
        ({ kind, rule: id }) => (kind && kinds.includes(kind)) || (id && source.startsWith(id.replace('*', ''))),
      );
    return replies.some((each) => wasAlerted || this.#isOwn(each.outcome.source) || namesIt(each));
  }

  /** `blame` gives the rule that leaves a hand with no call, if one of the pack's does. */
  #checkHands(situation: Situation, blame: (sample: Sample) => string | undefined, verb: string): void {
    const hands = possibleAt(this.#systems, situation, this.#samples).slice(0, MOST_HANDS);
    const choose = chooserAt(this.#systems, situation);
    const stuck = hands.filter((sample) => this.isAdrift(choose(sample), sample, situation) && blame(sample));
    const [first, second] = stuck;
    if (!first || !second || stuck.length < HOLE * hands.length) return;
    const share = Math.round((100 * stuck.length) / hands.length);
    const example = `${exampleText(first, situation)}, which falls back on ${displayCall(choose(first).call)}`;
    this.#report(
      'no-call',
      blame(first) as string,
      `${verb} with no sensible call on ${share}% of hands, such as ${example}`,
    );
  }

  #checkNumbers({ description = '', needs, outcome, call }: Candidate, situation: Situation): void {
    const hands = (): Sample[] => {
      const choose = chooserAt(this.#systems, situation);
      return possibleAt(this.#systems, situation, this.#samples).filter((sample) => {
        const chosen = choose(sample);
        return chosen.outcome.source === outcome.source && chosen.description === description && chosen.call === call;
      });
    };
    const [fault] = wrongNumbers(description, needs, hands);
    if (fault) this.#report('wrong-number', outcome.source, fault);
  }

  #report(kind: Finding['kind'], id: string, words: string): void {
    const key = `${kind} ${id}`;
    if (!this.#found.has(key)) this.#found.set(key, { kind, rules: [id], message: `${quote(id)} ${words}.` });
  }
}
