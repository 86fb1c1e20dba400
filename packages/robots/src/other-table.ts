import {
  type Board,
  type BotRequest,
  type BotStrategy,
  bySeat,
  bySide,
  type Call,
  type Card,
  recordOf,
  type Scoring,
  type Side,
  type StrategyName,
  type SystemSource,
  sideOf,
  type TableRecord,
} from '@tenace/domain';
import { checkLimit, type Limit } from '@tenace/solver';
import { STYLES } from '../generated/styles.ts';
import { baselineCard } from './baseline/card.ts';
import { BaselineBotStrategy } from './baseline-strategy.ts';
import { expertCard } from './expert/expert.ts';
import { JUDGING_LEVELS, type JudgingLevel, judgeCall } from './judgement/judge-call.ts';
import { mctsCard } from './mcts/mcts.ts';
import { playOut } from './play-out.ts';

interface NamedSource {
  readonly name: string;
  readonly source: SystemSource;
}

export interface OtherTable {
  readonly board: Board;
  /** Its place in the room, from 0. */
  readonly table: number;
  readonly scoring: Scoring;
  /** The level of the robots at the person's table. */
  readonly strategy: StrategyName;
  /** What each side bids at the person's table. */
  readonly systems?: Readonly<Record<Side, NamedSource>> | undefined;
}

/** `style` is a folder of ../styles, or else a built-in system. */
type Pair = readonly [level: StrategyName, style: string];

/** The first table is the other room of a team match, so it is as strong as the person's own, and bids as it does. */
const roomFor = (own: StrategyName): readonly Readonly<Record<Side, Pair>>[] => [
  { NS: [own, 'sayc'], EW: [own, 'sayc'] },
  { NS: ['baseline', 'light'], EW: ['mcts', 'sound'] },
  { NS: ['mcts', 'weak-notrump'], EW: ['baseline', 'wild-preempts'] },
  { NS: ['expert', 'sound'], EW: ['mcts', 'weak-notrump'] },
  { NS: ['mcts', 'wild-preempts'], EW: ['expert', 'light'] },
  { NS: ['baseline', 'sayc'], EW: ['expert', 'weak-notrump'] },
  { NS: ['expert', 'light'], EW: ['baseline', 'sayc'] },
];

interface Level {
  readonly name: string;
  readonly card: (request: BotRequest, limit: Limit) => Card;
  readonly samples?: number;
  readonly judging?: JudgingLevel;
}

const LEVELS: Readonly<Record<StrategyName, Level>> = {
  baseline: { name: 'Beginner', card: baselineCard },
  mcts: { name: 'Club', card: mctsCard, samples: 24, judging: JUDGING_LEVELS.mcts },
  expert: { name: 'Expert', card: expertCard, samples: 8, judging: JUDGING_LEVELS.expert },
};

/** Only a freak deal takes this long over a card. */
const LONGEST_THOUGHT_MS = 10_000;

function strategyOf({ card, samples, judging }: Level, limit: Limit): BotStrategy {
  return {
    async bid(hand, context): Promise<Call> {
      if (!judging) return new BaselineBotStrategy().bid(hand, context);
      return judgeCall({ ...context, hand, samples: judging.layouts }, judging, limit).chosen.call;
    },
    async playCard(hand, context): Promise<Card> {
      checkLimit(limit);
      return card({ ...context, hand, samples }, { ...limit, deadline: Date.now() + LONGEST_THOUGHT_MS });
    },
  };
}

const styleOf = ([, style]: Pair): NamedSource => ({
  name: style in STYLES ? style.replace('-', ' ') : style.toUpperCase(),
  source: STYLES[style] ?? style,
});

/** Bids and plays a board from the start, at one of the other tables of a duplicate game. */
export async function playOtherTable(job: OtherTable, limit: Limit = {}): Promise<TableRecord> {
  const pairs = roomFor(job.strategy)[job.table];
  if (!pairs) throw new RangeError(`The room has no table ${job.table}.`);
  const { board, dealer, vul, deal } = job.board;
  const named = (job.table === 0 && job.systems) || bySide((side) => styleOf(pairs[side]));
  const systems = bySide((side) => named[side].source);
  const played = await playOut(
    { board, dealer, vul, deal, auction: [], played: [] },
    bySide((side) => strategyOf(LEVELS[pairs[side][0]], limit)),
    { scoring: job.scoring, systems, seed: job.table },
  );
  const { auction, contract, declarer, play, tricks, score_ns } = recordOf(played);
  const names = bySeat((seat) => `${LEVELS[pairs[sideOf(seat)][0]].name}, ${named[sideOf(seat)].name}`);
  return { names, auction, contract, declarer, play, tricks, score_ns: score_ns as number };
}
