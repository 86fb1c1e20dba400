import { displayContract, displaySigned, SEATS, sideOf, tricksNeeded } from '@tenace/domain';
import type { Par } from '@tenace/solver/par';

/** Such as "4♠ NS +1". Partners share a line when the result is the same for both. */
export function parLines({ contracts }: Par): string[] {
  const results = contracts.map((contract) => {
    const over = contract.tricks - tricksNeeded(contract);
    return { bid: displayContract(contract), seat: contract.declarer, over: over === 0 ? '' : displaySigned(over) };
  });
  const lines = results.map(({ bid, seat, over }) => {
    const declarers = SEATS.filter(
      (each) =>
        sideOf(each) === sideOf(seat) &&
        results.some((other) => other.seat === each && other.bid === bid && other.over === over),
    );
    return `${bid} ${declarers.join('')} ${over}`.trim();
  });
  return lines.length > 0 ? [...new Set(lines)] : ['Passed out'];
}
