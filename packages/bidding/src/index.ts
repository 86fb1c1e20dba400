export { BRIDGE } from './auction-facts.ts';
export * from './bid-out.ts';
export * from './bidder.ts';
export { type BiddingRule, type CallOutcome, PREFERENCES, RULE_FIELDS } from './bidding-rule.ts';
export { type Candidate, NO_RULE } from './candidates.ts';
export { HAND_FACTS, handContext, holdingsContext } from './hand-facts.ts';
export type { Range } from './hand-set.ts';
export type { Meaning, Ranges } from './meaning.ts';
export type { Situation, Systems } from './situation.ts';
export { FORCINGS, type Forcing } from './standpoint.ts';
export {
  type BiddingSystem,
  BUILT_IN_SYSTEMS,
  type Convention,
  DEFAULT_SYSTEM,
  DEFAULT_SYSTEM_NAME,
  loadSystem,
  withEdition,
} from './system.ts';
export { VARIABLES } from './variables.ts';
export { whyNot } from './why-not.ts';
