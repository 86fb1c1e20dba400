import type { Call } from '@tenace/domain';
import { type HandContext, RuleSet } from '@tenace/rules';
import { TurnValues } from '../facts/auction-facts.ts';
import type { AuctionValues } from '../inference/freezing.ts';
import { TURN } from '../packs/bidding-rule.ts';
import type { BiddingSystem } from '../packs/system.ts';
import { type Candidate, candidatesAt } from './candidates.ts';
import { expectedPass, type MadeCall, readCall } from './made-call.ts';
import { isFixed, isReadAsMeant, optionsAt } from './options.ts';
import { type Stakes, Standpoint } from './standpoint.ts';

export interface Partnership extends Stakes {
  readonly system: BiddingSystem;
}

let latest: { readonly at: Standpoint; readonly values: AuctionValues } | undefined;

/** One turn to call: the rules that apply to it, and what each call would show. The same rules do both. */
export class Turn {
  readonly made: readonly MadeCall[];
  readonly at: Standpoint;
  readonly we: Partnership;
  readonly #they: Partnership;
  #candidates: readonly Candidate[] | undefined;
  #rules: RuleSet<Candidate> | undefined;

  constructor(made: readonly MadeCall[], we: Partnership, they: Partnership) {
    this.made = made;
    this.at = new Standpoint(made, we, they);
    this.we = we;
    this.#they = they;
  }

  get candidates(): readonly Candidate[] {
    this.#candidates ??= candidatesAt(this.we.system, this.at, this.values());
    return this.#candidates;
  }

  get rules(): RuleSet<Candidate> {
    this.#rules ??= new RuleSet(this.candidates);
    return this.#rules;
  }

  /** The auction's facts. Only the latest turn's are kept, because many turns are. */
  values(): AuctionValues {
    if (latest?.at !== this.at) latest = { at: this.at, values: new TurnValues(this.at) };
    return latest.values;
  }

  choose(hand: HandContext): Candidate {
    return this.rules.winner(TURN, hand) as Candidate;
  }

  /** The other calls that judgement may make with this hand in place of the book's, each by its first rule. */
  options(hand: HandContext): Candidate[] {
    const book = this.choose(hand);
    if (isFixed(book, this.at)) return [];
    const found: Candidate[] = [];
    for (const option of optionsAt(this.we.system, this.at, this.values())) {
      const isNew = option.call !== book.call && !found.some(({ call }) => call === option.call);
      if (isNew && option.needs.compile()(hand) && isReadAsMeant(option, readCall(this, option.call)))
        found.push(option);
    }
    return found;
  }

  /** Far quicker than `after`, since this turn's rules are never looked for. */
  afterExpectedPass(): Turn {
    return new Turn([...this.made, expectedPass(this)], this.#they, this.we);
  }

  after(call: Call): Turn {
    return new Turn([...this.made, readCall(this, call)], this.#they, this.we);
  }
}
