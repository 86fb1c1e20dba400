import {
  type CallLine,
  callsAfter,
  checkPack,
  conditionText,
  type Example,
  editPack,
  examplesOf,
  type Fault,
  faultOf,
  judgeFor,
  type OpenPack,
  type Outline,
  openPack,
  outlineOf,
  type PackEdit,
  type PackWarning,
  plainSituation,
  randomHand,
  ruleText,
  type Verdict,
} from '@tenace/authoring';
import { callsSoFar } from '@tenace/authoring/calls-so-far';
import { type BiddingSystem, explainAuction, explainCall, type Meaning, type Systems } from '@tenace/bidding';
import {
  type Auction,
  bySeat,
  byStrain,
  formatHand,
  type Hand,
  InputError,
  parseHand,
  type SystemSource,
  type Vulnerability,
} from '@tenace/domain';
import {
  type BoardResult,
  biddingTable,
  type MatchSummary,
  playBoard,
  seededBoard,
  summariseMatch,
  systemBidder,
} from '@tenace/match';
import { POKER_PACK } from '@tenace/poker';
import type { PackFiles } from '@tenace/rules';
import { LRUCache } from 'lru-cache';
import { typedHand } from '../../bridge/typed-cards.ts';
import { DEALING_JOBS } from '../../dealing/jobs.ts';
import { TEACHING_JOBS } from '../../teach/jobs.ts';

export interface Loaded {
  readonly files: PackFiles;
  readonly outline: Outline;
}

export interface Judged extends Verdict {
  /** For a bidding system. */
  readonly turn?: { readonly hand: Hand; readonly auction: Auction; readonly meaning: Meaning };
}

/** Tells the page what share of a long job is done, from 0 to 1. */
export type Progress = (share: number) => void;

const PACKS = new LRUCache<string, OpenPack>({ max: 2, memoMethod: (key) => openPack(JSON.parse(key)) });
const open = (source: SystemSource): OpenPack => PACKS.memo(JSON.stringify(source));

function systemOf(source: SystemSource): BiddingSystem {
  const pack = open(source);
  if (pack.game !== 'bridge') throw new InputError('This pack is not a bidding system.');
  return pack.system;
}

const systemsOf = (files: PackFiles): Systems => ({ NS: systemOf(files), EW: systemOf(files) });

const load = (files: PackFiles): Loaded => ({ files, outline: outlineOf(open(files), files) });

/** North deals, so the number of calls says whose side is on turn. */
function vulnerabilityOf(who: string, auction: Auction): Vulnerability {
  if (who !== 'We' && who !== 'They') return who === 'Both' ? 'All' : 'None';
  return (who === 'We') === (auction.length % 2 === 0) ? 'NS' : 'EW';
}

const SEARCH_MS = 6000;
const CHECKED_DEALS = 500;
const NO_TRICKS = bySeat(() => byStrain(() => 0));

/** All that reads a pack, deals or solves. It runs in a worker, so that nothing can freeze the page. */
export const JOBS = {
  ...DEALING_JOBS,
  ...TEACHING_JOBS,

  /** `poker` is the built-in pack. */
  load: ({ files }: { files: PackFiles | 'poker' }): Loaded => load(files === 'poker' ? POKER_PACK : files),

  edit({ files, edit }: { files: PackFiles; edit: PackEdit }): Loaded | { readonly fault: Fault } {
    let edited = files;
    try {
      edited = editPack(files, edit);
      return load(edited);
    } catch (error) {
      return { fault: faultOf(error, edited, edit.kind === 'rule' ? edit.id : undefined) };
    }
  },

  ruleText: ({ files, id }: { files: PackFiles; id: string }): string => ruleText(files, id),

  conditionText: ({ files, id }: { files: PackFiles; id: string }): string => conditionText(files, id),

  meanings: ({ files, auction }: { files: PackFiles; auction: Auction }): Meaning[] =>
    explainAuction(systemsOf(files), plainSituation(auction)),

  calls: ({ files, auctions }: { files: PackFiles; auctions: readonly Auction[] }): CallLine[][] =>
    auctions.map((auction) => callsAfter(systemOf(files), auction)),

  deal: ({ game }: { game: Outline['game'] }): string =>
    game === 'bridge' ? formatHand(randomHand(13, Math.random)) : randomHand(5, Math.random).join(' '),

  /** `hand` and `calls` are as a person types them, and `vul` is Nobody, We, They or Both. */
  judge({ files, hand, calls, vul }: { files: PackFiles; hand: string; calls: string; vul: string }): Judged {
    const pack = open(files);
    const auction = callsSoFar(calls);
    const situation = { ...plainSituation(auction), vul: vulnerabilityOf(vul, auction) };
    const cards = pack.game === 'bridge' ? typedHand(hand) : hand;
    const verdict = judgeFor(pack, situation)(cards, true);
    if (!verdict.call) return verdict;
    return {
      ...verdict,
      turn: { hand: parseHand(cards), auction, meaning: explainCall(systemsOf(files), situation, verdict.call) },
    };
  },

  examples({ files, id, seed }: { files: PackFiles; id: string; seed: number }): Example[] {
    const pack = open(files);
    const deadline = performance.now() + SEARCH_MS;
    return examplesOf(pack, id, 3, seed, () => performance.now() < deadline);
  },

  check({ files }: { files: PackFiles }, progress: Progress): PackWarning[] {
    let done = 0;
    return checkPack(open(files), { deals: CHECKED_DEALS, seed: 1, onDeal: () => progress(++done / CHECKED_DEALS) });
  },

  async match(
    { files, against, boards }: { files: PackFiles; against: SystemSource; boards: number },
    progress: Progress,
  ): Promise<MatchSummary> {
    const table = biddingTable({ A: systemBidder(systemOf(files)), B: systemBidder(systemOf(against)) });
    const results: BoardResult[] = [];
    while (results.length < boards) {
      const board = seededBoard(1, results.length + 1);
      // Solving is the slow part, and a board that both tables bid alike is flat whatever the tricks.
      const unsolved = await playBoard({ ...board, tricks: NO_TRICKS }, table);
      results.push(unsolved.parting ? await playBoard(board, table) : unsolved);
      progress(results.length / boards);
    }
    return summariseMatch(results);
  },
};

export type JobName = keyof typeof JOBS;
export type JobInput<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type JobOutput<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>;
