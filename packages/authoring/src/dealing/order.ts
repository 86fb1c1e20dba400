import { HAND_FACTS, type HandFact } from '@tenace/bidding';
import { InputError, SEAT_NAMES, SEATS } from '@tenace/domain';
import {
  ConditionReader,
  declareFacts,
  type Fact,
  LeafCondition,
  PackError,
  PackNode,
  type RuleCondition,
} from '@tenace/rules';

const LONGEST_ORDER = 2000;

/** Each fact of a hand, for North, then East, South and West. */
export const DEAL_FACTS: readonly Fact[] = declareFacts(
  SEATS.flatMap((seat) =>
    HAND_FACTS.map(({ name, type, label }) => ({ name: `${SEAT_NAMES[seat].toLowerCase()}.${name}`, type, label })),
  ),
);

export const seatOfFact = ({ slot }: Fact): number => Math.floor(slot / HAND_FACTS.length);

export const handFactOf = ({ slot }: Fact): HandFact => HAND_FACTS[slot % HAND_FACTS.length] as HandFact;

export const factsIn = (condition: RuleCondition): readonly Fact[] =>
  condition instanceof LeafCondition ? condition.facts : condition.children.flatMap(factsIn);

/** The tests that must all hold. */
export const demandsOf = (condition: RuleCondition): RuleCondition[] =>
  condition.kind === 'all' ? condition.children.flatMap(demandsOf) : [condition];

/** Reads a condition on the four hands, such as `south.hcp 15-17, north.spades >= 4`. */
export function readOrder(text: string): RuleCondition {
  if (text.length > LONGEST_ORDER) throw new InputError(`The condition is longer than ${LONGEST_ORDER} characters.`);
  const node = new PackNode(text.trim() ? text.toLowerCase() : [], { file: 'condition', line: 1, column: 1 });
  try {
    return new ConditionReader({ name: 'deal', facts: DEAL_FACTS }, new Map()).read(node);
  } catch (error) {
    if (!(error instanceof PackError)) throw error;
    throw new InputError(`In the condition, at character ${error.place.column}: ${error.reason}`);
  }
}
