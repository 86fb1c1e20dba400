import { type Call, isBid, levelOf, strainOf, trumpsOf } from '@tenace/domain';
import { type HandContext, RuleSet } from '@tenace/rules';
import { TURN } from './bidding-rule.ts';
import { type Candidate, candidatesAt, NO_RULE } from './candidates.ts';
import { handRange } from './freezing.ts';
import { LENGTH_FACTS } from './hand-facts.ts';
import { ANY_HAND, type HandSet } from './hand-set.ts';
import { narrow, sift } from './narrowing.ts';
import { FORCINGS, type Reading, type Stakes, Standpoint } from './standpoint.ts';
import type { BiddingSystem } from './system.ts';

export interface Partnership extends Stakes {
  readonly system: BiddingSystem;
}

/** A call, with the turn at which it was made. */
export interface MadeCall extends Reading {
  readonly turn: Turn;
  /** How many of the caller's first calls no longer count, because later ones contradict them. */
  readonly relaxed: number;
}

const distinct = <T>(items: readonly T[]): T[] => [...new Set(items)];

/** One turn to call: the rules that apply to it, and what each call would show. The same rules do both. */
export class Turn {
  readonly made: readonly MadeCall[];
  readonly at: Standpoint;
  readonly #we: Partnership;
  readonly #they: Partnership;
  #candidates: readonly Candidate[] | undefined;
  #rules: RuleSet<Candidate> | undefined;

  constructor(made: readonly MadeCall[], we: Partnership, they: Partnership) {
    this.made = made;
    this.at = new Standpoint(made, we, they);
    this.#we = we;
    this.#they = they;
  }

  get candidates(): readonly Candidate[] {
    this.#candidates ??= candidatesAt(this.#we.system, this.at);
    return this.#candidates;
  }

  get rules(): RuleSet<Candidate> {
    this.#rules ??= new RuleSet(this.candidates);
    return this.#rules;
  }

  choose(hand: HandContext): Candidate {
    return this.rules.winner(TURN, hand) as Candidate;
  }

  after(call: Call): Turn {
    return new Turn([...this.made, this.#read(call)], this.#they, this.#we);
  }

  /** A call shows that some rule for it matched, and that no better rule did. */
  #sift(hands: HandSet, call: Call): { hands: HandSet; rules: Candidate[] } {
    return sift(hands, this.candidates, call);
  }

  #read(call: Call): MadeCall {
    const earlier = this.made.filter((_, index) => this.at.isBy('me', index));
    const first = earlier.at(-1)?.relaxed ?? 0;
    let relaxed = first;
    let { hands, rules } = this.#sift(this.at.hands('me'), call);
    if (hands.isEmpty && this.#sift(ANY_HAND, call).hands.isEmpty) return this.#unexplained(call, relaxed);
    // People misbid: let go of their oldest call until the rest agree.
    while (hands.isEmpty) {
      const kept = earlier.slice(++relaxed).filter((made) => made.rules.length > 0);
      ({ hands, rules } = this.#sift(
        kept.reduce((left, made) => made.turn.#sift(left, made.call).hands, ANY_HAND),
        call,
      ));
    }
    const meant = rules.length > 1 ? rules.filter((rule) => rule.id !== NO_RULE) : rules;
    return {
      call,
      rules: distinct(rules.map((rule) => rule.outcome.source)),
      purposes: distinct(meant.flatMap((rule) => rule.description ?? [])),
      alert: rules.some((rule) => rule.outcome.alert),
      forcing: FORCINGS.find((forcing) => rules.some((rule) => rule.outcome.forcing === forcing)) ?? 'none',
      hands,
      misbid: relaxed > first,
      turn: this,
      relaxed,
    };
  }

  /** What a player would assume of a call that the system does not define: a suit is natural, and a cue bid forces. */
  #unexplained(call: Call, relaxed: number): MadeCall {
    const { at } = this;
    const before = at.hands('me');
    const unknown = { call, rules: [], purposes: [], alert: false, hands: before, misbid: true, turn: this, relaxed };
    const suit = isBid(call) && trumpsOf(strainOf(call));
    if (!suit) return { ...unknown, forcing: 'none' };
    const isOurs = at.hasBid('me', suit) || at.hasBid('partner', suit);
    const isCue = !isOurs && (at.hasBid('lho', suit) || at.hasBid('rho', suit));
    const answersPartner = at.isBy('partner', at.bidAt);
    const forces = levelOf(call) < at.gameLevel(suit) && !isOurs && (isCue || answersPartner);
    const fact = LENGTH_FACTS[suit];
    const length = Math.min(Math.max(2, 8 - at.hands('partner').spread(fact).min), levelOf(call) + 3, forces ? 4 : 6);
    const natural = isCue ? before : narrow(before, handRange([{ fact, times: 1 }], length, Infinity));
    return { ...unknown, alert: isCue, forcing: forces ? 'round' : 'none', hands: natural.isEmpty ? before : natural };
  }
}
