import type { Situation } from '@tenace/bidding';
import { checkAuction, parseCalls, parseSeat, parseVulnerability } from '@tenace/domain';
import type { Command } from 'commander';

export interface SituationOptions {
  readonly auction: string;
  readonly dealer: string;
  readonly vul: string;
}

export const withSituation = (command: Command): Command =>
  command
    .option('--auction <calls>', 'every call so far, from the dealer on, as in "1NT Pass"', '')
    .option('--dealer <seat>', 'N, E, S or W', 'N')
    .option('--vul <sides>', 'None, NS, EW or All', 'None');

export const situationOf = ({ auction, dealer, vul }: SituationOptions): Situation => ({
  auction: checkAuction(parseCalls(auction)),
  dealer: parseSeat(dealer),
  vul: parseVulnerability(vul),
});
