import {
  type Auction,
  type Call,
  GAME_POINTS,
  type Seat,
  sideOf,
  standingContract,
  trickPointsOf,
} from '@tenace/domain';
import type { CallTheme, Destination, Pair } from '@tenace/problems';

// A call is named for where it leads, beside where the natural one does.

/** Percentages. A call that ends in one contract less often than `settled` is not about that contract. */
const SHARE = { settled: 50, left: 30, failing: 35, making: 50 } as const;

type Height = 'part-score' | 'game' | 'slam';

function heightOf({ level, strain }: NonNullable<Destination['contract']>): Height {
  if (level >= 6) return 'slam';
  return trickPointsOf({ level, strain, risk: '' }) >= GAME_POINTS ? 'game' : 'part-score';
}

function betweenOurs(best: Destination, natural: Destination): CallTheme | null {
  if (!best.contract || !natural.contract) return null;
  const [height, other] = [heightOf(best.contract), heightOf(natural.contract)];
  const isSafer = best.makes > natural.makes;
  if (height === 'slam') {
    if (other !== 'slam' || best.contract.level > natural.contract.level) return 'slam';
    return best.contract.level < natural.contract.level && isSafer ? 'no-slam' : null;
  }
  if (other === 'slam') return 'no-slam';
  if (height !== other) return height === 'game' ? 'game' : isSafer ? 'stop-low' : null;
  if (!isSafer) return null;
  if (best.contract.strain !== natural.contract.strain)
    return height === 'game' ? 'choice-of-game' : 'choice-of-part-score';
  return best.contract.level < natural.contract.level ? 'stop-low' : null;
}

export interface CallScene {
  readonly dealer: Seat;
  readonly auction: Auction;
  readonly best: Call;
  readonly natural: Call;
  readonly destinations: Pair<Destination>;
}

/** Whether the call doubles the opponents' contract, or leaves partner's double in, and the auction usually ends there. */
function isForPenalty({ dealer, auction, best, destinations: [{ contract, isOurs, makes }] }: CallScene): boolean {
  const standing = standingContract(dealer, [...auction, best]);
  if (!standing || !contract || isOurs || standing.risk !== 'X' || sideOf(standing.declarer) === 'NS') return false;
  return standing.level === contract.level && standing.strain === contract.strain && makes < SHARE.making;
}

/** Whether the call's usual end is settled enough to name: a frequent one, or the contract that the call itself leaves. */
function isSettled({ dealer, auction }: CallScene, call: Call, { contract, share }: Destination): boolean {
  const standing = standingContract(dealer, [...auction, call]);
  const isLeft = standing?.level === contract?.level && standing?.strain === contract?.strain;
  return contract !== null && share >= (isLeft ? SHARE.left : SHARE.settled);
}

export function themeOfCall(scene: CallScene): CallTheme | null {
  const [best, natural] = scene.destinations;
  if (!best.contract || !isSettled(scene, scene.best, best)) return null;
  if (best.share >= SHARE.settled && isForPenalty(scene)) return 'penalty-double';
  if (!natural.contract || !isSettled(scene, scene.natural, natural)) return null;
  if (best.isOurs && natural.isOurs) return betweenOurs(best, natural);
  if (!best.isOurs) return natural.isOurs && scene.best === 'Pass' ? 'defend' : null;
  const isOutbidding = heightOf(natural.contract) !== 'part-score' && natural.makes >= SHARE.making;
  const height = heightOf(best.contract);
  if (best.makes <= SHARE.failing && isOutbidding) return 'sacrifice';
  if (height === 'part-score' || (height === 'game' && isOutbidding)) return 'compete';
  return best.makes > SHARE.failing ? height : null;
}
