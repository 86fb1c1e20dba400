// What each line of the file may hold. These only check: what passes is stored as the file has it.
import {
  callMistakeSchema,
  callSchema,
  cardSchema,
  isShorterThan,
  LONGEST_NOTES,
  MOST_CALLS,
  MOST_MEMBERS,
  mistakeSchema,
  pageDataSchema,
  reviewSchema,
  revisionSchema,
  saveSystemBody,
  seatSchema,
  vulSchema,
} from '@tenace/api';
import {
  type AnnotatedBoard,
  DRILLS,
  FALLBACKS,
  GAME_MODES,
  MOST_BOARDS,
  MOST_GAME_NAME_LENGTH,
  OCCASION_FIELDS,
  ROOMS,
  type ShortBoard,
  SIDES,
  STRATEGY_NAMES,
  type Steps,
  type TableRecord,
} from '@tenace/domain';
import { LESSON_SCORINGS, lessonBoardSchema } from '@tenace/lessons';
import { SKILLS, TODAYS_PROBLEMS } from '@tenace/problems';
import type { PackFiles } from '@tenace/rules';
import type { Action, GameLesson } from '@tenace/table';
import { z } from 'zod';
import type { GivenDraft } from '../drafts/keep-draft.ts';
import type {
  Attempt,
  GameExtras,
  GameRecord,
  PinnedSystem,
  Progress,
  StoredPart,
  StoredSettings,
  SystemRecord,
} from '../ports/store.ts';
import { MOST_STAMPS } from '../systems/revisions.ts';

export interface SavedGame extends Omit<GameRecord, 'player'>, Pick<Progress, 'updated_at'>, GameExtras {
  readonly actions: readonly Action[];
}

/** A game's packs come before it, and its reviews straight after it. */
export type Entry =
  | { readonly page: Record<string, string> }
  | { readonly system: SystemRecord }
  | { readonly draft: GivenDraft }
  | { readonly attempts: readonly Attempt[] }
  | { readonly pack: PackFiles }
  | { readonly game: SavedGame }
  | { readonly reviews: readonly StoredPart[] };

/** The type checker asks here for each new field of what is stored, so that no release saves a file that it cannot open. */
const exactly = <Stored>(shape: Record<keyof Stored, z.ZodType>): z.ZodType => z.strictObject(shape);

/** As JSON. No request or bidding system brings more, and checking more in one step would hold up the server. */
const LONGEST_PIECE = 6 * 2 ** 20;

/** With room to rise in a column of 32 bits. */
const count = z
  .int()
  .min(0)
  .max(2 ** 30);
const score = z.int32();
const tricks = z.int().min(0).max(13);
const time = z.iso.datetime({ precision: 3 });
const id = z.string().regex(/^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/);
const calls = z.array(callSchema).max(MOST_CALLS);
const cards = z.array(cardSchema).max(52);
const files = z.record(z.string(), z.string());

const notes = reviewSchema.pick({ names: true, alerts: true, comments: true }).extend({
  ...Object.fromEntries(OCCASION_FIELDS.map((field) => [field, z.string().optional()])),
  room: z.enum(ROOMS).optional(),
});

const board = exactly<AnnotatedBoard & ShortBoard>({
  board: count,
  dealer: seatSchema,
  vul: vulSchema,
  deal: z.record(seatSchema, cards.length(13)),
  auction: calls,
  played: cards,
  claimed: tricks.optional(),
  endings: z.record(z.string().regex(/^([SHDC][2-9TJQKA]|[NESW] ([SHDC]|NT))$/), tricks).optional(),
  notes: notes
    .strict()
    .refine((each) => (each.comments?.length ?? 0) <= MOST_MEMBERS && isShorterThan(each, LONGEST_NOTES))
    .optional(),
});

const tableRecord = exactly<TableRecord>({
  names: z.partialRecord(seatSchema, z.string()),
  auction: calls,
  contract: z
    .string()
    .regex(/^(Pass|[1-7]([CDHS]|NT)X{0,2})$/)
    .nullable(),
  declarer: seatSchema.nullable(),
  play: cards,
  tricks: tricks.nullable(),
  score_ns: score,
});

/** It must leave nothing to be filled in, since it is stored as it is. */
const script = z
  .unknown()
  .refine((each) => JSON.stringify(lessonBoardSchema.safeParse(each).data) === JSON.stringify(each));

const lesson = exactly<Omit<GameLesson, 'editor' | 'problem'>>({
  id: z.string().max(100),
  title: z.string().max(MOST_GAME_NAME_LENGTH),
  pages: z.array(z.string()),
  scoring: z.enum(LESSON_SCORINGS),
  boards: z.array(script).min(1).max(MOST_BOARDS),
  isSealed: z.boolean().optional(),
});

const pinnedSystem = exactly<PinnedSystem>({
  name: z.string(),
  own: z.string().nullable(),
  base: z.string().optional(),
  edition: z.string(),
});

/** A file cannot hold a game of a day's boards, only a copy that counts for nothing. */
const settings = exactly<Omit<StoredSettings, 'daily'>>({
  name: z.string().max(MOST_GAME_NAME_LENGTH).optional(),
  mode: z.enum(GAME_MODES),
  seat: seatSchema,
  strategy: z.enum(STRATEGY_NAMES),
  seed: z.union([z.int(), z.string().max(200)]).nullable(),
  firstBoard: board,
  recordedCalls: count.max(MOST_CALLS).optional(),
  boardCount: z.int().min(1).max(MOST_BOARDS).optional(),
  movement: z
    .array(z.strictObject({ board, field: z.array(tableRecord) }))
    .max(MOST_BOARDS)
    .optional(),
  systems: z.record(z.enum(SIDES), pinnedSystem).optional(),
  lesson: lesson.optional(),
  drill: z.enum(DRILLS).optional(),
  practise: z.strictObject({ rule: z.string().optional(), convention: z.string().optional() }).optional(),
});

const action = z.discriminatedUnion('kind', [
  z.strictObject({
    kind: z.literal('move'),
    move: z.enum([...callSchema.options, ...cardSchema.options]),
    by: z.enum(FALLBACKS).optional(),
  }),
  z.strictObject({ kind: z.literal('claim'), tricks, restored: tricks.optional() }),
  z.strictObject({ kind: z.literal('deal'), board }),
  z.strictObject({ kind: z.enum(['hand-over', 'hurry', 'hint', 'undo', 'replay']) }),
]);

/** The items of a game's lists, which have no limit. */
const GAME_LISTS = {
  actions: action,
  tables: z.strictObject({ board: count, table: count, record: tableRecord }),
  pars: z.strictObject({ board: count, par: score.nullable() }),
  mistakes: z.strictObject({
    mistake: z.union([mistakeSchema, callMistakeSchema]),
    coach_version: count,
    created_at: time,
  }),
} as const;

const game = exactly<Omit<SavedGame, keyof typeof GAME_LISTS>>({ id, created_at: time, updated_at: time, settings });

const part = exactly<StoredPart>({
  id: z.string(),
  coach_version: count,
  part: reviewSchema
    .pick({
      names: true,
      alerts: true,
      comments: true,
      calls: true,
      robot_calls: true,
      double_dummy: true,
      decisions: true,
    })
    .partial()
    .strict(),
});

const system = exactly<SystemRecord>({
  system_id: id,
  name: saveSystemBody.shape.name,
  files: saveSystemBody.shape.files,
  version: count.min(1),
  updated_at: time,
  earlier: z.array(z.string().max(100)).max(MOST_STAMPS),
});

const draft = exactly<GivenDraft>({ draft_id: id, updated_at: time, revision: revisionSchema, lesson: z.unknown() });

export const ATTEMPTS_TO_A_LINE = 250;

const attempts = z
  .array(
    exactly<Attempt>({
      item: z.string().regex(/^[\w.-]{1,100}$/),
      skill: z.enum(SKILLS),
      theme: z.string().max(100).nullable(),
      rating: z.number().min(0).max(4000).nullable(),
      day: z.iso.date(),
      place: z.int().min(1).max(TODAYS_PROBLEMS).nullable(),
      is_right: z.boolean(),
      at: time,
      game_id: id,
    }),
  )
  .max(ATTEMPTS_TO_A_LINE);

const fits = (schema: z.ZodType, value: unknown): boolean =>
  isShorterThan(value, LONGEST_PIECE) && z.validate(schema, value);

function* allFit(schema: z.ZodType, list: unknown): Steps<boolean> {
  if (!Array.isArray(list)) return false;
  for (const item of list) {
    if (!fits(schema, item)) return false;
    yield;
  }
  return true;
}

function* isGame(value: unknown): Steps<boolean> {
  const rest = { ...Object(value) };
  for (const [name, schema] of Object.entries(GAME_LISTS)) {
    if (!(yield* allFit(schema, rest[name]))) return false;
    delete rest[name];
  }
  return fits(game, rest);
}

const SHORT_ENTRIES: ReadonlyMap<string, z.ZodType> = new Map(
  Object.entries({ page: pageDataSchema, system, draft, attempts, pack: files }),
);

/** Null unless the value is an entry. */
export function* checkingEntry(value: unknown): Steps<Entry | null> {
  const [[kind, content] = [''], ...others] = typeof value === 'object' ? Object.entries(value ?? {}) : [];
  if (others.length > 0) return null;
  const schema = SHORT_ENTRIES.get(kind);
  const isSound =
    kind === 'game'
      ? yield* isGame(content)
      : kind === 'reviews'
        ? yield* allFit(part, content)
        : schema && fits(schema, content);
  return isSound ? (value as Entry) : null;
}

export const packsOf = ({ systems }: StoredSettings): string[] =>
  Object.values(systems ?? {}).flatMap(({ own, edition }) => (own === null ? [edition] : [own, edition]));
