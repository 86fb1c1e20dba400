import type { Carding } from '@tenace/domain';
import { byPrecedence } from '@tenace/rules';
import type { Reading, Standpoint } from '../auction/standpoint.ts';
import type { BiddingRule } from './bidding-rule.ts';
import { mayHave, type Pattern } from './call-notation.ts';
import type { Chapter, Convention } from './chapters.ts';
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

const keyOf = (reading: Reading | undefined): string => (reading ? `${reading.call}:${reading.kinds}` : '');

export class BiddingSystem {
  readonly base: string | undefined;
  readonly isFirstEdition: boolean;
  readonly settings: Settings;
  readonly carding: Carding;
  /** Every rule with its suit variables expanded, in order of precedence. Conventions that are off add none. */
  readonly rules: readonly BiddingRule[];
  /** The enabled rules that name no auction. */
  readonly principles: readonly BiddingRule[];
  /** What a person means by a call that no rule makes, in order of precedence. */
  readonly readings: readonly BiddingRule[];
  readonly #listChapters: () => readonly Chapter[];
  #chapters: readonly Chapter[] | undefined;
  readonly #sorted = new Map<string, readonly BiddingRule[]>();

  constructor({ base, isFirstEdition, settings, carding, rules, chapters }: SystemParts) {
    const sorted = rules.toSorted(byPrecedence);
    this.base = base;
    this.isFirstEdition = isFirstEdition;
    this.settings = settings;
    this.carding = carding;
    this.rules = sorted.filter(({ outcome }) => !outcome.reads);
    this.principles = this.rules.filter(({ enabled, outcome }) => enabled && outcome.patterns.length === 0);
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

  /** The enabled rules whose auctions may match. They are looked up by the opening bid and by the last calls. */
  rulesAt({ readings, firstActionAt }: Standpoint): readonly BiddingRule[] {
    const length = readings.length - firstActionAt;
    const opening = readings[firstActionAt];
    const ending = readings.slice(-2);
    const whole = this.#rulesWith(
      `${length} ${keyOf(opening)}`,
      (pattern) => !pattern.isOpen && pattern.steps.length >= length && (!opening || mayHave(pattern, opening, length)),
    );
    const open = this.#rulesWith(
      ending.map(keyOf).join(' '),
      (pattern) => pattern.isOpen && ending.every((reading, index) => mayHave(pattern, reading, ending.length - index)),
    );
    return whole.concat(open.filter((rule) => rule.outcome.patterns.length === 1 || !whole.includes(rule)));
  }

  #rulesWith(key: string, mayMatch: (pattern: Pattern) => boolean): readonly BiddingRule[] {
    const rules =
      this.#sorted.get(key) ?? this.rules.filter(({ enabled, outcome }) => enabled && outcome.patterns.some(mayMatch));
    this.#sorted.set(key, rules);
    return rules;
  }
}
