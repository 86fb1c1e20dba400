// `tenace/rules`. Whatever is exported here is kept for good.
export {
  AndCondition,
  type ConditionResult,
  NamedCondition,
  NotCondition,
  OrCondition,
  type Predicate,
  type RuleCondition,
} from './conditions.ts';
export { declareFacts, type Fact, type FactDeclaration, type FactValue, HandContext } from './facts.ts';
export type { Game, LeafKind } from './game.ts';
export { LeafCondition } from './leaves.ts';
export { loadPack, type PackFiles, parseCondition } from './pack.ts';
export { PackError } from './pack-error.ts';
export type { PackNode } from './pack-node.ts';
export { type Evaluation, type Rule, RuleSet, type RuleTrace } from './rule-set.ts';
export { packSchema } from './schema.ts';
