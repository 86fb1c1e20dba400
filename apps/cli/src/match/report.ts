import { displaySigned, formatContract, formatDeal } from '@tenace/domain';
import { type Average, type BoardResult, type MatchSummary, type RuleCost, TEAMS, type Team } from '@tenace/match';
import { counted } from '../output/counted.ts';

function costLines(team: Team, costs: readonly RuleCost[]): string[] {
  if (costs.length === 0) return [];
  const width = Math.max(...costs.map(({ rule }) => rule.length), 'Rule'.length);
  const row = (imps: string, boards: string, rule: string, worst: string): string =>
    `${imps.padStart(6)}${boards.padStart(8)}  ${rule.padEnd(width)}  ${worst}`;
  return [
    '',
    `${team}'s costliest rules, where the tables first differ:`,
    row('IMPs', 'Boards', 'Rule', 'Worst board'),
    ...costs.map(({ imps, boards, rule, worstBoard }) => row(displaySigned(imps), String(boards), rule, worstBoard)),
  ];
}

function averageText({ impsPerBoard, standardError }: Average): string {
  const mean = `${impsPerBoard < 0 ? '−' : '+'}${Math.abs(impsPerBoard).toFixed(3)}`;
  return standardError === null ? mean : `${mean} ± ${standardError.toFixed(3)}`;
}

const averageJson = ({ impsPerBoard, standardError }: Average): object => ({
  imps_per_board: impsPerBoard,
  standard_error: standardError,
});

export function matchReport(summary: MatchSummary, top: number): string {
  const { boards, won, lost, imps, doubled, costliest } = summary;
  return [
    `A against B: ${averageText(summary)} IMPs per board, over ${counted(boards, 'board')}`,
    `A won ${won}, lost ${lost} and tied ${boards - won - lost}: ${displaySigned(imps)} IMPs in all`,
    ...(doubled ? [`With failing contracts doubled: ${averageText(doubled)}`] : []),
    ...TEAMS.flatMap((team) => costLines(team, costliest[team].slice(0, top))),
  ].join('\n');
}

export function matchJson(summary: MatchSummary, top: number): string {
  const { boards, imps, won, lost, doubled, costliest } = summary;
  const costs = (team: Team): object[] =>
    costliest[team].slice(0, top).map(({ worstBoard, ...cost }) => ({ ...cost, worst_board: worstBoard }));
  const figures = {
    ...averageJson(summary),
    boards,
    imps,
    won,
    lost,
    ...(doubled && { doubled: averageJson(doubled) }),
  };
  return JSON.stringify({ ...figures, costliest: { A: costs('A'), B: costs('B') } });
}

export function logLine({ board: { id, deal, dealer, vul }, imps, parting, tables }: BoardResult): string {
  return JSON.stringify({
    id,
    deal: formatDeal(deal),
    dealer,
    vul,
    imps,
    blame: parting && { A: parting.A.rule, B: parting.B.rule },
    tables: tables.map(({ auction, decisions, contract, play, scoreNS }, index) => ({
      ns: TEAMS[index],
      auction,
      rules: decisions.map((decision) => decision.rule),
      contract: formatContract(contract),
      declarer: contract?.declarer ?? null,
      ...(play && { play: play.cards, tricks: play.tricks }),
      score_ns: scoreNS,
    })),
  });
}
