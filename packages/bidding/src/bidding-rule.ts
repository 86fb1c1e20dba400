import { STRAINS, type Suit } from '@tenace/domain';
import { ALWAYS, type ConditionReader, type PackNode, type Rule } from '@tenace/rules';
import { type CallChooser, located, type Pattern, readCall, readPattern, variablesIn } from './call-notation.ts';
import { FORCINGS, type Forcing } from './standpoint.ts';
import { type Binding, bindingsOf, fillIn, renamer, VARIABLES } from './variables.ts';

export const RULE_FIELDS = [
  'id',
  'auction',
  'call',
  'when',
  'for',
  'prefer',
  'priority',
  'forcing',
  'alert',
  'shares',
  'to_play',
  'enabled',
  'description',
] as const;
export const PREFERENCES = ['longer', 'higher', 'cheaper'] as const;

/** The rules for a turn share this dominance group, so one call results. */
export const TURN = 'turn';

/** Above the built-in rules, so that a rule added without a priority is heard. */
const DEFAULT_PRIORITY = 500;

export interface CallOutcome {
  /** The id as the pack writes it, which all of a rule's expansions share. */
  readonly source: string;
  /** Any one of them must match. A principle has none. */
  readonly patterns: readonly Pattern[];
  readonly call: CallChooser;
  readonly forcing: Forcing;
  /** The call is conventional: it is no offer to play in the strain that it names. */
  readonly alert: boolean;
  /** It may make a natural call that a more exact rule also makes. */
  readonly shares: boolean;
  /** A pass that chooses the strain of partner's artificial bid. */
  readonly toPlay: boolean;
  /** The suit by which this expansion is ranked among the others, and how. */
  readonly suit: Suit | undefined;
  readonly prefer: readonly (typeof PREFERENCES)[number][];
}

export type BiddingRule = Rule<CallOutcome>;

/** One rule for each way to fill in the suit variables, the higher suits first. */
export function expandRule(node: PackNode, reader: ConditionReader): BiddingRule[] {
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
  const when = fields.get('when');
  const description = fields.get('description')?.text();
  return bindingsOf(new Set(named))
    .sort((a, b) => rank(b) - rank(a))
    .map((binding, index) => ({
      id: `${source} ${String(index).padStart(2, '0')}`,
      condition: when ? located(when, () => reader.read(when, renamer(binding))) : ALWAYS,
      enabled: fields.get('enabled')?.boolean() ?? true,
      priority: fields.get('priority')?.number() ?? DEFAULT_PRIORITY,
      dominanceGroup: TURN,
      description: description && fillIn(description, binding),
      outcome: {
        source,
        patterns: auctions.map((auction) => readPattern(auction, binding)),
        call: readCall(call, binding),
        forcing: fields.get('forcing')?.word('forcing level', FORCINGS) ?? 'none',
        alert: fields.get('alert')?.boolean() ?? false,
        shares: fields.get('shares')?.boolean() ?? false,
        toPlay: fields.get('to_play')?.boolean() ?? false,
        suit: suitIn(binding),
        prefer: fields
          .get('prefer')
          ?.items()
          .map((item) => item.word('preference', PREFERENCES)) ?? ['longer', 'higher'],
      },
    }));
}
