import { parseCall, parseCalls, parseHand } from '@tenace/domain';
import { chooseCall, explainAuction, whyNot } from '../src/index.ts';
import { bothPlay } from './auctions.ts';

/** Questions to a system, in the players' notation. North deals, and nobody is vulnerable. */
export function asking(source, partScore) {
  const systems = bothPlay(source);
  const after = (calls) => ({ dealer: 'N', vul: 'None', auction: parseCalls(calls), partScore });
  return {
    call: (calls, hand) => chooseCall(systems, after(calls), parseHand(hand)).call,
    meaning: (calls) => explainAuction(systems, after(calls)).at(-1),
    whyNot: (calls, hand, call) => whyNot(systems, after(calls), parseHand(hand), parseCall(call)),
  };
}
