import {
  type BotRequest,
  checkAuction,
  checkPlay,
  chooserOf,
  contractOf,
  displayCard,
  formatHand,
  getPartner,
  InputError,
  MOST_SAMPLES,
  MOST_THINK_MS,
  mixSeed,
  SCORINGS,
  STRATEGY_NAMES,
  type StrategyName,
} from '@tenace/domain';
import { z } from 'zod';
import { meaningSchema } from './explanations.ts';
import {
  callInput,
  callSchema,
  cardInput,
  cardSchema,
  handInput,
  MOST_CALLS,
  seatInput,
  vulInput,
} from './notation.ts';

const SCORING_WORDS: ReadonlyMap<string, string> = new Map([
  ['imp', 'imps'],
  ['mp', 'matchpoints'],
  ['mps', 'matchpoints'],
  ['chicago', 'rubber'],
  ['practice', 'imps'],
]);

const scoringInput = z
  .string()
  .transform((text) => SCORING_WORDS.get(text.toLowerCase()) ?? text.toLowerCase())
  .pipe(z.enum(SCORINGS));

const belowTheLine = z.int().min(0).max(99).default(0);

const systemInput = z
  .union([z.string(), z.record(z.string(), z.string())])
  .describe("A built-in system's name, or a pack's files: name to text");

export const robotRequestSchema = z.object({
  hand: handInput,
  dealer: seatInput,
  vul: vulInput,
  auction: z.array(callInput).max(MOST_CALLS),
  played: z.array(cardInput).max(52).nullish(),
  dummy: handInput.nullish(),
  strategy: z.enum(STRATEGY_NAMES).nullish(),
  scoring: scoringInput.nullish(),
  part_score: z.object({ NS: belowTheLine, EW: belowTheLine }).nullish(),
  systems: z.object({ NS: systemInput.optional(), EW: systemInput.optional() }).nullish(),
  seed: z.int().nullish(),
  think_ms: z.int().min(1).max(MOST_THINK_MS).nullish(),
  samples: z.int().min(1).max(MOST_SAMPLES).nullish(),
  why_not: z.array(callInput).max(38).nullish().describe('Calls to be told the reason against'),
});
export type RobotRequest = z.output<typeof robotRequestSchema>;
export type RobotRequestBody = z.input<typeof robotRequestSchema>;

export const callReplySchema = z.object({
  call: callSchema,
  rule: z.string(),
  meaning: meaningSchema,
  why_not: z.partialRecord(callSchema, z.string()).optional(),
});
export type CallReply = z.infer<typeof callReplySchema>;

export const cardReplySchema = z.object({ card: cardSchema });
export type CardReply = z.infer<typeof cardReplySchema>;

export type RobotReply = CallReply | CardReply;

/** What a robot uses where a request is silent. */
export type RobotDefaults = Partial<Pick<BotRequest, 'systems' | 'seed' | 'thinkMs' | 'samples'>>;

/** Throws an InputError unless the cards could have been played from these hands. */
function checkCards(request: BotRequest): void {
  const { seat, hand, dummy, played } = request;
  const contract = contractOf(request);
  if (!contract) {
    if (played.length > 0) throw new InputError('Cards are played, but the auction is not over.');
    return;
  }
  if (!dummy) {
    if (played.length > 0) throw new InputError('"dummy" is missing: it is needed after the opening lead.');
    return;
  }
  const shared = hand.find((card) => dummy.includes(card));
  if (shared) {
    throw new InputError(
      `${displayCard(shared)} is in both "hand" and "dummy". On dummy's turn, "hand" is declarer's.`,
    );
  }
  checkPlay({ [seat]: hand, [getPartner(contract.declarer)]: dummy }, contract, played);
}

/** Throws an InputError unless the request describes a turn that could arise. */
export function toBotRequest(body: RobotRequest, defaults: RobotDefaults = {}): BotRequest {
  const { hand, dealer, vul } = body;
  const auction = checkAuction(body.auction);
  const played = body.played ?? [];
  const seat = chooserOf({ dealer, auction, played });
  if (!seat) throw new InputError('The board is over: no call or card is due.');
  // A request that sets either measure of effort overrides both.
  const effort = (body.think_ms ?? body.samples) ? { thinkMs: body.think_ms, samples: body.samples } : defaults;
  const request: BotRequest = {
    seat,
    hand,
    dummy: played.length > 0 ? (body.dummy ?? null) : null,
    dealer,
    vul,
    auction,
    played,
    scoring: body.scoring ?? 'imps',
    partScore: body.part_score ?? undefined,
    systems: { ...defaults.systems, ...(body.systems as BotRequest['systems']) },
    seed: body.seed ?? defaults.seed ?? mixSeed(...hand, ...auction, ...played),
    thinkMs: effort.thinkMs ?? undefined,
    samples: effort.samples ?? undefined,
  };
  checkCards(request);
  return request;
}

export const toRequestBody = (request: BotRequest, strategy?: StrategyName): RobotRequestBody => ({
  hand: formatHand(request.hand),
  dealer: request.dealer,
  vul: request.vul,
  auction: [...request.auction],
  played: [...request.played],
  dummy: request.dummy ? formatHand(request.dummy) : undefined,
  strategy,
  scoring: request.scoring,
  part_score: request.partScore,
  systems: request.systems,
  seed: request.seed,
  think_ms: request.thinkMs,
  samples: request.samples,
});
