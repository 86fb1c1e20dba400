import { type Call, STRAINS, type Suit } from '@tenace/domain';
import { ALWAYS, type ConditionReader, type PackNode, type Rule, type RuleCondition } from '@tenace/rules';
import { FORCINGS, type Forcing, type Standpoint } from '../auction/standpoint.ts';
import { type AuctionValues, freeze, type Steps, stepsOf } from '../inference/freezing.ts';
import { type Gates, gatesOf } from '../inference/gates.ts';
import { type CallChooser, type Pattern, readCall, readCalls, readPattern, variablesIn } from './call-notation.ts';
import { located } from './located.ts';
import { readPriority } from './priorities.ts';
import { type Binding, bindingsOf, fillIn, renamer, VARIABLES } from './variables.ts';

export const RULE_FIELDS = [
  'id',
  'auction',
  'call',
  'when',
  'may',
  'for',
  'prefer',
  'priority',
  'forcing',
  'alert',
  'kind',
  'agrees',
  'shares',
  'to_play',
  'reading',
  'enabled',
  'description',
] as const;
export const PREFERENCES = ['longer', 'higher', 'cheaper'] as const;

/** The rules for a turn share this dominance group, so one call results. */
export const TURN = 'turn';

export interface CallOutcome {
  /** The id as the pack writes it, which all of a rule's expansions share. */
  readonly source: string;
  /** Any one of them must match. A principle has none. */
  readonly patterns: readonly Pattern[];
  readonly call: CallChooser;
  /** Only for a reading, which no robot chooses: the calls that it explains when a person makes them. */
  readonly reads?: ((at: Standpoint) => readonly Call[]) | undefined;
  /** From a rule's `may`: the call is open to judgement, and never made by rule alone. */
  readonly isOption: boolean;
  readonly forcing: Forcing;
  /** The call is conventional: it is no offer to play in the strain that it names. */
  readonly alert: boolean;
  /** What the call is, for other rules' auctions to name. */
  readonly kinds: readonly string[];
  /** The suit that the call sets as trumps. */
  readonly agrees: Suit | undefined;
  /** It may make a natural call that a more exact rule also makes. */
  readonly shares: boolean;
  /** A pass that chooses the strain of partner's artificial bid. */
  readonly toPlay: boolean;
  /** The suit by which this expansion is ranked among the others, and how. */
  readonly suit: Suit | undefined;
  readonly prefer: readonly (typeof PREFERENCES)[number][];
}

/** A rule with its suit variables filled in. Most are never reached, so the condition is read when first needed. */
export class BiddingRule implements Rule<CallOutcome> {
  readonly id: string;
  readonly enabled: boolean;
  readonly priority: number;
  readonly dominanceGroup: string = TURN;
  readonly description: string | undefined;
  readonly outcome: CallOutcome;
  readonly #read: () => RuleCondition;
  #condition: RuleCondition | undefined;
  #steps: Steps | undefined;
  #gates: Gates | undefined;

  constructor(rule: Omit<Rule<CallOutcome>, 'condition'>, read: () => RuleCondition) {
    this.id = rule.id;
    this.enabled = rule.enabled;
    this.priority = rule.priority;
    this.description = rule.description;
    this.outcome = rule.outcome;
    this.#read = read;
  }

  get condition(): RuleCondition {
    this.#condition ??= this.#read();
    return this.#condition;
  }

  get gates(): Gates {
    this.#gates ??= gatesOf(this.condition);
    return this.#gates;
  }

  freeze(values: AuctionValues): RuleCondition {
    this.#steps ??= stepsOf(this.condition);
    return freeze(this.#steps, values);
  }

  switchedOff(): BiddingRule {
    return new BiddingRule({ ...this, enabled: false }, this.#read);
  }
}

function agreedIn(node: PackNode | undefined, binding: Binding): Suit | undefined {
  if (!node) return undefined;
  return (
    binding[node.word('suit variable', VARIABLES)] ??
    node.fail(`This suit must appear in the rule's auction, its call or its "for".`)
  );
}

/** One rule for each way to fill in the suit variables, the higher suits first. `kinds` stands in for a missing field. */
export function expandRule(node: PackNode, reader: ConditionReader, kinds: readonly string[] = []): BiddingRule[] {
  const fields = node.fields(RULE_FIELDS);
  const source = node.required('id').text();
  const call = node.required('call');
  const auctions = fields.get('auction')?.items() ?? [];
  const named = [
    ...variablesIn(call.text()),
    ...(fields.get('for')?.items() ?? []).map((item) => item.word('suit variable', VARIABLES)),
    ...auctions.flatMap((auction) => variablesIn(auction.text())),
  ];
  const suitIn = (binding: Binding): Suit | undefined => named[0] && binding[named[0]];
  const rank = (binding: Binding): number => STRAINS.indexOf(suitIn(binding) ?? 'C');
  const flag = (name: string): boolean => fields.get(name)?.boolean() ?? false;
  const [when, may] = [fields.get('when'), fields.get('may')];
  if (may && flag('reading')) may.fail('No robot makes a call that is only read, so it cannot have a "may".');
  const description = fields.get('description')?.text();
  const enabled = fields.get('enabled')?.boolean() ?? true;
  const priority = readPriority(fields.get('priority'));
  const outcome = {
    source,
    forcing: fields.get('forcing')?.word('forcing level', FORCINGS) ?? 'none',
    alert: flag('alert'),
    kinds:
      fields
        .get('kind')
        ?.items()
        .map((item) => item.text()) ?? kinds,
    shares: flag('shares'),
    toPlay: flag('to_play'),
    prefer:
      fields
        .get('prefer')
        ?.items()
        .map((item) => item.word('preference', PREFERENCES)) ?? (['longer', 'higher'] as const),
  };
  const bindings = bindingsOf(new Set(named)).sort((a, b) => rank(b) - rank(a));
  if (bindings.length === 0) node.fail('There are not enough suits for so many variables.');
  const expand = (condition: PackNode | undefined, isOption: boolean): BiddingRule[] =>
    bindings.map(
      (binding, index) =>
        new BiddingRule(
          {
            enabled,
            priority,
            id: `${source} ${String(index).padStart(2, '0')}`,
            description: description && fillIn(description, binding),
            // With the spread first, V8 gives each object a hidden class of its own, and every look-up is slow.
            outcome: {
              isOption,
              patterns: auctions.map((auction) => readPattern(auction, binding)),
              call: flag('reading') ? (): undefined => undefined : readCall(call, binding),
              reads: flag('reading') ? readCalls(call, binding) : undefined,
              agrees: agreedIn(fields.get('agrees'), binding),
              suit: suitIn(binding),
              ...outcome,
            },
          },
          () => (condition ? located(condition, () => reader.read(condition, renamer(binding))) : ALWAYS),
        ),
    );
  return [...(may && !when ? [] : expand(when, false)), ...(may ? expand(may, true) : [])];
}
