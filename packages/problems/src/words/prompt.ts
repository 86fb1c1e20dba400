import {
  type Contract,
  contractOf,
  displayCard,
  displayContract,
  progressOf,
  SEAT_NAMES,
  tricksNeeded,
  type Vulnerability,
} from '@tenace/domain';
import type { Position } from '../problem.ts';
import { capital, seatWord } from './phrases.ts';

const VULNERABLE: Readonly<Record<Vulnerability, string>> = {
  None: 'Neither side is vulnerable.',
  NS: 'Only your side is vulnerable.',
  EW: 'Only the opponents are vulnerable.',
  All: 'Both sides are vulnerable.',
};

function aimOf(contract: Contract, won: number, hasBegun: boolean): string {
  const name = `*${displayContract(contract)}*`;
  const isOurs = contract.declarer === 'S';
  const target = isOurs ? tricksNeeded(contract) : 14 - tricksNeeded(contract);
  const tricks = `${target} ${target === 1 ? 'trick' : 'tricks'}`;
  const soFar = hasBegun ? `, and have ${won || 'none'} so far` : '';
  return isOurs
    ? `You are in ${name}. You need ${tricks}${soFar}.`
    : `${SEAT_NAMES[contract.declarer]} is in ${name}. You need ${tricks} to beat it${soFar}.`;
}

/** The question. It is made from the calls and cards so far, so it gives nothing away. */
export function promptOf(position: Position): string {
  const contract = contractOf(position);
  if (!contract) return `${VULNERABLE[position.vul]} What do you call?`;
  const { finished, current, turn, won } = progressOf(contract, position.play);
  const aim = aimOf(contract, won.NS, finished.length > 0);
  const from = contract.declarer !== 'S' ? '' : turn === 'S' ? ' from your hand' : ' from dummy';
  const [led] = current.cards;
  if (!led) return `${aim} What do you lead${from}?`;
  const leader = current.leader === 'S' ? 'You have' : `${capital(seatWord(current.leader, contract))} has`;
  return `${aim} ${leader} led the ${displayCard(led)}. What do you play${from}?`;
}
