import { CALLS, callerAt, displayCall, displayHand, parseHand, SEAT_NAMES } from '@tenace/domain';
import type { Command } from 'commander';
import { example } from '../options/common.ts';
import { type SituationOptions, situationOf, withSituation } from '../options/situation.ts';

interface BidOptions extends SituationOptions {
  readonly system: string;
  readonly json?: boolean;
}

async function bid(words: readonly string[], options: BidOptions): Promise<void> {
  const hand = parseHand(words.join(' '));
  const situation = situationOf(options);
  const { candidatesFor, chooseCall, loadSystem, whyNot } = await import('@tenace/bidding');
  const { readPack } = await import('@tenace/node');
  const system = loadSystem(readPack(options.system));
  const systems = { NS: system, EW: system };
  const { call, rule, meaning } = chooseCall(systems, situation, hand);
  const defined = new Set(candidatesFor(systems, situation).map((candidate) => candidate.call));
  const reasons = CALLS.filter((other) => other !== call && defined.has(other)).map(
    (other) => [other, whyNot(systems, situation, hand, other)] as const,
  );
  if (options.json) {
    console.log(JSON.stringify({ call, rule, meaning, why_not: Object.fromEntries(reasons) }));
    return;
  }
  console.log(`${SEAT_NAMES[callerAt(situation.dealer, situation.auction.length)]} holds ${displayHand(hand)}`);
  console.log(`Call: ${displayCall(call)}${meaning.alert ? ', alerted' : ''} (rule ${rule})`);
  console.log(`Meaning: ${meaning.text}`);
  console.log(`Promises: ${meaning.promise}`);
  if (reasons.length > 0) console.log('\nWhy not:');
  for (const [other, reason] of reasons) console.log(`  ${displayCall(other).padEnd(5)} ${reason}`);
}

export function bidCommand(program: Command): void {
  withSituation(program.command('bid'))
    .description("Give the system's call for a hand, its meaning, and why not the others.")
    .argument('<hand...>', 'the hand of the seat on turn, spades first: KQ4.AQ8.K9873.K2')
    .option('--system <pack>', 'the bidding system: sayc, two-over-one, acol, a file or a folder', 'sayc')
    .option('--json', 'print {call, rule, meaning, why_not}')
    .addHelpText('after', example('tenace bid KQ42.A8.K983.872 --auction "1NT Pass"'))
    .action(bid);
}
