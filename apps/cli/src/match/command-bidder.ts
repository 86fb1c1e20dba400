import { formatHand, InputError, parseCall, quoted } from '@tenace/domain';
import type { Bidder, CallMade } from '@tenace/match';
import type { LineProcess } from '@tenace/node';
import { z } from 'zod';

const REPLY = z.object({ call: z.string(), rule: z.string().nullable().catch(null) });

function callIn(line: string): CallMade {
  try {
    const { call, rule } = REPLY.parse(JSON.parse(line));
    return { call: parseCall(call), rule };
  } catch {
    throw new InputError(`replied ${quoted(line)}, where a call is due, as in {"call": "1NT"}.`);
  }
}

/** A program that speaks the robot line protocol. */
export const commandBidder = (program: LineProcess, timeoutMs: number): Bidder => ({
  async call(hand, { dealer, vul, auction }) {
    return callIn(await program.ask(JSON.stringify({ hand: formatHand(hand), dealer, vul, auction }), timeoutMs));
  },
});
