import { z } from 'zod';

export const nameSchema = z
  .string()
  .trim()
  .max(80)
  .refine((name) => !/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]/u.test(name), 'A name is one line of text.');

export const playerBody = z.object({
  name: nameSchema.nullish().describe('By which the host can find the player; empty to remove it'),
  new_link: z.boolean().nullish().describe('Cancels every earlier link, and signs out every other device'),
  others: z
    .array(z.string().max(200))
    .max(100)
    .nullish()
    .describe('Tokens of links to add to those that this device has left'),
});
export type PlayerBody = z.input<typeof playerBody>;

const holdingsSchema = z.object({
  name: z.string().nullable(),
  games: z.int(),
  systems: z.int(),
  drafts: z.int().optional().describe('Lessons of their own, if they have any'),
  classes: z.int().optional().describe('Those that they have set, if any'),
  answers: z.int().optional().describe('To problems, if they have given any'),
});
/** What a player has, by which they know their own. */
export type Holdings = z.infer<typeof holdingsSchema>;

const linkedSchema = holdingsSchema.extend({
  link: z.string().describe('Whoever opens it is this player. The token is its fragment.'),
});

export const playerSchema = linkedSchema.extend({
  others: z.array(linkedSchema).optional().describe('The players whom this device has left, if there are any'),
});
export type Player = z.infer<typeof playerSchema>;

export const openLinkBody = z.object({
  token: z.string().max(200).describe('What follows # in the link'),
  games_here: z
    .enum(['join', 'leave'])
    .nullish()
    .describe("Whether another player's games on this device join the link's, or stay with that player"),
});
export type OpenLinkBody = z.input<typeof openLinkBody>;

export const openedLinkSchema = playerSchema.extend({
  left: linkedSchema.nullable().describe('The player whom this device has left, with the link that leads back'),
});
export type OpenedLink = z.infer<typeof openedLinkSchema>;

export const gamesHereSchema = z.object({
  error: z.string(),
  code: z.literal('games-here'),
  here: holdingsSchema,
  linked: holdingsSchema,
});
export type GamesHere = z.infer<typeof gamesHereSchema>;
