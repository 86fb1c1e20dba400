import type { Carding } from '@tenace/domain';
import { byPrecedence } from '@tenace/rules';
import type { Standpoint } from '../auction/standpoint.ts';
import { GatedRules } from '../inference/gates.ts';
import type { BiddingRule } from './bidding-rule.ts';
import type { Chapter, Convention } from './chapters.ts';
import { RuleIndex } from './rule-index.ts';
import type { Settings } from './settings.ts';

export interface SystemParts {
  /** The built-in system that it is or extends. */
  readonly base: string | undefined;
  /** It rests on the files of 0.1.0, whose games keep the words that they were played with. */
  readonly isFirstEdition: boolean;
  readonly settings: Settings;
  readonly carding: Carding;
  readonly rules: readonly BiddingRule[];
  chapters(): readonly Chapter[];
}

const isForAnyAuction = ({ outcome }: BiddingRule): boolean =>
  outcome.patterns.every(({ isOpen, steps }) => isOpen && steps.length === 0);

export class BiddingSystem {
  readonly base: string | undefined;
  readonly isFirstEdition: boolean;
  readonly settings: Settings;
  readonly carding: Carding;
  /** Every rule with its suit variables expanded, in order of precedence. Conventions that are off add none. */
  readonly rules: readonly BiddingRule[];
  /** What a person means by a call that no rule makes, in order of precedence. */
  readonly readings: readonly BiddingRule[];
  /** The calls that judgement may choose, in order of precedence. */
  readonly options: readonly BiddingRule[];
  readonly #listChapters: () => readonly Chapter[];
  #chapters: readonly Chapter[] | undefined;
  #named: RuleIndex | undefined;
  #general: GatedRules<BiddingRule> | undefined;
  #conventionalReadings: GatedRules<BiddingRule> | undefined;

  constructor({ base, isFirstEdition, settings, carding, rules, chapters }: SystemParts) {
    const sorted = rules.toSorted(byPrecedence);
    this.base = base;
    this.isFirstEdition = isFirstEdition;
    this.settings = settings;
    this.carding = carding;
    this.rules = sorted.filter(({ outcome }) => !outcome.reads && !outcome.isOption);
    this.options = sorted.filter(({ enabled, outcome }) => enabled && outcome.isOption);
    this.readings = sorted.filter(({ enabled, outcome }) => enabled && outcome.reads);
    this.#listChapters = chapters;
  }

  /** Natural bidding, every built-in convention, and the pack's own files. */
  get chapters(): readonly Chapter[] {
    this.#chapters ??= this.#listChapters();
    return this.#chapters;
  }

  /** The lines of its card, on or off. */
  get conventions(): readonly Convention[] {
    return this.chapters.filter((chapter): chapter is Convention => chapter.origin === 'convention');
  }

  /** The enabled rules that name no call of the auction. */
  get general(): GatedRules<BiddingRule> {
    this.#general ??= new GatedRules(this.rules.filter((rule) => rule.enabled && isForAnyAuction(rule)));
    return this.#general;
  }

  get conventionalReadings(): GatedRules<BiddingRule> {
    this.#conventionalReadings ??= new GatedRules(this.readings.filter(({ outcome }) => outcome.alert));
    return this.#conventionalReadings;
  }

  /** Those of the other enabled rules whose auctions may match. */
  rulesAt({ readings }: Standpoint): readonly BiddingRule[] {
    this.#named ??= new RuleIndex(this.rules.filter((rule) => rule.enabled && !isForAnyAuction(rule)));
    return this.#named.mayMatch(readings);
  }
}
