import { type BiddingSystem, baseOf, packOn } from '@tenace/bidding';
import { InputError, type PracticeTopic, quoted } from '@tenace/domain';
import { gatherPack } from '@tenace/rules';
import { rulesLeadingTo } from './steering.ts';

/** The ids of the rules to practise. */
export interface Wanted {
  readonly all: ReadonlySet<string>;
  /** One of these must be used: Landy has not come up on a board where a natural overcall of its chapter has. */
  readonly telling: ReadonlySet<string>;
  /** Other rules, whose calls these answer. */
  readonly leading: ReadonlySet<string>;
}

/** A convention such as fourth suit forcing to game adds no rule, but changes some. */
function rulesOfChapter({ chapters, base }: BiddingSystem, id: string | undefined): readonly string[] {
  const chapter = chapters.findLast((each) => each.id === id);
  if (!chapter?.enabled) return [];
  if (chapter.rules.length > 0 || chapter.origin !== 'convention' || !base) return chapter.rules;
  return [
    ...baseOf(gatherPack(packOn(base)))
      .base.library.convention(chapter.id)
      .rules.keys(),
  ];
}

export function wantedFor(system: BiddingSystem, { rule, convention }: PracticeTopic): Wanted {
  const ids = rule === undefined ? rulesOfChapter(system, convention) : [rule];
  const outcomes = system.rules.flatMap(({ enabled, outcome }) =>
    enabled && ids.includes(outcome.source) ? outcome : [],
  );
  if (outcomes.length === 0) {
    const what = rule === undefined ? `convention ${quoted(convention ?? '')}` : `rule ${quoted(rule)}`;
    throw new InputError(`Your side's system has no ${what}, or it is switched off.`);
  }
  const isConvention = system.chapters.findLast(({ id }) => id === convention)?.origin === 'convention';
  const marked = outcomes.filter(({ alert, kinds }) => isConvention && (alert || kinds.length > 0));
  const idsOf = (some: typeof outcomes): Set<string> => new Set(some.map(({ source }) => source));
  const telling = idsOf(marked.length > 0 ? marked : outcomes);
  return { all: idsOf(outcomes), telling, leading: rulesLeadingTo(system, telling) };
}
