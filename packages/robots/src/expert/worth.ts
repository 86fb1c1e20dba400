import {
  type BotRequest,
  type Contract,
  duplicateScore,
  GAME_POINTS,
  gameBonus,
  impsFor,
  isVulnerable,
  sideOf,
  trickPointsOf,
  tricksNeeded,
} from '@tenace/domain';

/** What declarer's taking each number of tricks, 0 to 13, is worth to the chooser. An ordinary overtrick counts 1. */
export type Worth = readonly number[];

/**
 * Each trick counts this many IMPs besides its own. The solver's players never go wrong, but real ones do, and
 * then a trick in hand is often the contract.
 */
const IMPS_IN_HAND = 1;

/**
 * Declarer counts the contract at twice its IMPs. A teacher gives up a likely overtrick to guard against a rare break,
 * and how rare it is rests on inferences that may be wrong.
 */
const CONTRACT_FIRST = 2;

export function declarersScore(
  request: Pick<BotRequest, 'vul' | 'partScore'>,
  contract: Contract,
  tricks: number,
): number {
  const vulnerable = isVulnerable(request.vul, contract.declarer);
  const points = trickPointsOf(contract);
  const carried = request.partScore?.[sideOf(contract.declarer)] ?? 0;
  const convertsPartScore = tricks >= tricksNeeded(contract) && points < GAME_POINTS && points + carried >= GAME_POINTS;
  return duplicateScore(contract, vulnerable, tricks) + (convertsPartScore ? gameBonus(vulnerable) : 0);
}

/** At matchpoints every trick counts alike. Otherwise each counts for the IMPs between it and one fewer. */
export function worthOf(request: BotRequest, contract: Contract): Worth {
  const sign = sideOf(request.seat) === sideOf(contract.declarer) ? 1 : -1;
  const worth = [0];
  for (let tricks = 1; tricks <= 13; tricks++) {
    const swing = declarersScore(request, contract, tricks) - declarersScore(request, contract, tricks - 1);
    const isAtStake = sign === 1 && tricks === tricksNeeded(contract);
    const imps = isAtStake ? CONTRACT_FIRST * impsFor(swing) : (impsFor(swing) + IMPS_IN_HAND) / (1 + IMPS_IN_HAND);
    const step = request.scoring === 'matchpoints' ? 1 : imps;
    worth.push((worth.at(-1) as number) + sign * step);
  }
  return worth;
}
