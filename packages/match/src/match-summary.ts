import { impsFor } from '@tenace/domain';
import type { BoardResult, Team } from './match.ts';

/** How a team fared on the boards where one of its rules was the first to make the tables differ. */
export interface RuleCost {
  readonly rule: string;
  readonly boards: number;
  /** Net, for the rule's own team: a loss is negative. */
  readonly imps: number;
  /** The id of its worst board. */
  readonly worstBoard: string;
}

export interface Average {
  readonly impsPerBoard: number;
  /** Null for a single board. */
  readonly standardError: number | null;
}

/** Figures are A's. */
export interface MatchSummary extends Average {
  readonly boards: number;
  readonly imps: number;
  /** In a bidding match, with failing contracts doubled: a gain that vanishes there is overbidding. */
  readonly doubled: Average | null;
  readonly won: number;
  readonly lost: number;
  /** The rules that lost IMPs, costliest first. */
  readonly costliest: Readonly<Record<Team, readonly RuleCost[]>>;
}

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

function costliestRules(results: readonly BoardResult[], team: Team): RuleCost[] {
  const gainOf = ({ imps }: BoardResult): number => (team === 'A' ? imps : 0 - imps);
  const costs = new Map<string, RuleCost>();
  for (const result of results.toSorted((a, b) => gainOf(a) - gainOf(b))) {
    const rule = result.parting?.[team].rule;
    if (!rule) continue;
    const cost = costs.get(rule) ?? { rule, boards: 0, imps: 0, worstBoard: result.board.id };
    costs.set(rule, { ...cost, boards: cost.boards + 1, imps: cost.imps + gainOf(result) });
  }
  return [...costs.values()].filter((cost) => cost.imps < 0).sort((a, b) => a.imps - b.imps);
}

function averageOf(swings: readonly number[]): Average {
  const boards = swings.length;
  const impsPerBoard = sum(swings) / boards;
  const squares = sum(swings.map((swing) => (swing - impsPerBoard) ** 2));
  return { impsPerBoard, standardError: boards > 1 ? Math.sqrt(squares / (boards - 1) / boards) : null };
}

export function summariseMatch(results: readonly BoardResult[]): MatchSummary {
  const swings = results.map((result) => result.imps);
  const doubled = results.flatMap(({ tables: [{ doubledNS: first }, { doubledNS: second }] }) =>
    first === undefined || second === undefined ? [] : impsFor(first - second),
  );
  return {
    boards: swings.length,
    imps: sum(swings),
    ...averageOf(swings),
    doubled: doubled.length > 0 ? averageOf(doubled) : null,
    won: swings.filter((swing) => swing > 0).length,
    lost: swings.filter((swing) => swing < 0).length,
    costliest: { A: costliestRules(results, 'A'), B: costliestRules(results, 'B') },
  };
}
