import { isVulnerable, type Vulnerability } from './boards.ts';
import { type Contract, type Risk, type Strain, tricksNeeded } from './calls.ts';
import { sideOf } from './seats.ts';

/** All of a contract that its score depends on. */
export type ScoreTerms = Omit<Contract, 'declarer'>;

/** Law 77, in the parts that duplicate and rubber scoring share. All but `penalty` go to the declaring side. */
export interface ScoreParts {
  /** For tricks bid and made: the points that count towards game. */
  readonly trickPoints: number;
  readonly overtricks: number;
  readonly slamBonus: number;
  /** For making a doubled or redoubled contract. */
  readonly insult: number;
  readonly penalty: number;
}

export const GAME_POINTS = 100;

const RISK_FACTOR: Readonly<Record<Risk, number>> = { '': 1, X: 2, XX: 4 };

const IMP_STEPS: readonly number[] = [
  20, 50, 90, 130, 170, 220, 270, 320, 370, 430, 500, 600, 750, 900, 1100, 1300, 1500, 1750, 2000, 2250, 2500, 3000,
  3500, 4000,
];

const trickValue = (strain: Strain): number => (strain === 'C' || strain === 'D' ? 20 : 30);

export const trickPointsOf = ({ level, strain, risk }: ScoreTerms): number =>
  (level * trickValue(strain) + (strain === 'NT' ? 10 : 0)) * RISK_FACTOR[risk];

function penaltyOf(risk: Risk, vulnerable: boolean, down: number): number {
  if (risk === '') return down * (vulnerable ? 100 : 50);
  const doubled = vulnerable ? 300 * down - 100 : 200 * down - 100 + 100 * Math.max(0, down - 3);
  return (doubled * RISK_FACTOR[risk]) / 2;
}

function slamBonusOf(level: number, vulnerable: boolean): number {
  if (level === 7) return vulnerable ? 1500 : 1000;
  if (level === 6) return vulnerable ? 750 : 500;
  return 0;
}

export function scoreParts(contract: ScoreTerms, vulnerable: boolean, tricks: number): ScoreParts {
  const over = tricks - tricksNeeded(contract);
  if (over < 0) {
    return {
      trickPoints: 0,
      overtricks: 0,
      slamBonus: 0,
      insult: 0,
      penalty: penaltyOf(contract.risk, vulnerable, -over),
    };
  }
  const doubled = contract.risk !== '';
  const factor = RISK_FACTOR[contract.risk];
  return {
    trickPoints: trickPointsOf(contract),
    overtricks: over * (doubled ? (vulnerable ? 100 : 50) * factor : trickValue(contract.strain)),
    slamBonus: slamBonusOf(contract.level, vulnerable),
    insult: doubled ? 25 * factor : 0,
    penalty: 0,
  };
}

export const gameBonus = (vulnerable: boolean): number => (vulnerable ? 500 : 300);

/** The declaring side's duplicate score for taking `tricks` in all. */
export function duplicateScore(contract: ScoreTerms, vulnerable: boolean, tricks: number): number {
  const { trickPoints, overtricks, slamBonus, insult, penalty } = scoreParts(contract, vulnerable, tricks);
  if (penalty > 0) return -penalty;
  return trickPoints + overtricks + slamBonus + insult + (trickPoints >= GAME_POINTS ? gameBonus(vulnerable) : 50);
}

/** North-South's duplicate score; 0 when passed out. */
export function scoreNS(contract: Contract | null, vul: Vulnerability, tricks: number): number {
  if (!contract) return 0;
  const score = duplicateScore(contract, isVulnerable(vul, contract.declarer), tricks);
  return sideOf(contract.declarer) === 'NS' ? score : -score;
}

/** Law 78B. The sign of the difference is kept. */
export function impsFor(difference: number): number {
  const imps = IMP_STEPS.findLastIndex((step) => Math.abs(difference) >= step) + 1;
  return difference < 0 ? 0 - imps : imps;
}
