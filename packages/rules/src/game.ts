import type { RuleCondition } from './conditions.ts';
import type { Fact } from './facts.ts';
import type { PackNode } from './pack-node.ts';

export type JsonSchema = Readonly<Record<string, unknown>>;

/** A game's own kind of condition, written in a pack as `name: argument`. */
export interface LeafKind {
  readonly name: string;
  /** Its name in plain English. */
  readonly label: string;
  /** The JSON Schema of its argument, for editors. */
  readonly argument?: JsonSchema;
  read(argument: PackNode): RuleCondition;
}

/** All that the engine knows of a card game. */
export interface Game {
  readonly name: string;
  readonly facts: readonly Fact[];
  readonly leafKinds?: readonly LeafKind[];
}
