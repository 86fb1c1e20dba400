import {
  type Contract,
  formatContract,
  InputError,
  parseContract,
  parseSeat,
  quoted,
  scoreNS,
  sideOf,
  tricksNeeded,
  type Vulnerability,
} from '@tenace/domain';
import type { TableResult } from './entry.ts';

/** Scoring programs also write `4 S`, `4S*` and `AP`. */
export const parseStatedContract = (text: string): ReturnType<typeof parseContract> =>
  /^(ap|all ?pass|passed( out)?)$/i.test(text) ? null : parseContract(text.replaceAll(' ', '').replaceAll('*', 'X'));

/** Declarer's total, from `9`, a side's `EW 4`, or `=`, `+1` and `-2`. */
export function parseTricks(text: string, contract: Contract): number {
  const [, side, sign, count] = /^(?:(NS|EW) ?)?([-+=]?)(\d{0,2})(?: (?:NS|EW) ?\d+)?$/.exec(text.toUpperCase()) ?? [];
  if (sign === '=') return tricksNeeded(contract);
  if (!count) throw new InputError(`${quoted(text)} is not a result: give declarer's tricks, from 0 to 13.`);
  if (sign) return tricksNeeded(contract) + Number(sign + count);
  return side && side !== sideOf(contract.declarer) ? 13 - Number(count) : Number(count);
}

/** A traveller's line, or null when it tells of no board played, as for an average. */
export function tableResult(terms: string, declarer: string, result: string, vul: Vulnerability): TableResult | null {
  try {
    const stated = parseStatedContract(terms);
    if (!stated) return { contract: 'Pass', declarer: null, tricks: null, score_ns: 0 };
    const contract = { ...stated, declarer: parseSeat(declarer) };
    const tricks = parseTricks(result, contract);
    if (tricks < 0 || tricks > 13) return null;
    const score = scoreNS(contract, vul, tricks);
    return { contract: formatContract(contract), declarer: contract.declarer, tricks, score_ns: score };
  } catch (error) {
    if (error instanceof InputError) return null;
    throw error;
  }
}
