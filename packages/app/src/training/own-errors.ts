// The errors on the player's practice list, as problems.
import type { CallMistake, Mistake } from '@tenace/api';
import { type Contract, contractOf, formatHand, type OpenBoard, type Seat, sideOf } from '@tenace/domain';
import type { Skill } from '@tenace/problems';
import type { Context } from '../services.ts';
import { base64urlDigest } from '../shared/digest.ts';

export type OwnError = Mistake | CallMistake;

/** Of each kind, as on the list itself. */
const NEWEST = 100;

/** The skill that a card calls for, when so many have been played before it. */
export function skillInPlay(board: Pick<OpenBoard, 'dealer' | 'auction'>, seat: Seat, played: number): Skill {
  if (sideOf((contractOf(board) as Contract).declarer) === sideOf(seat)) return 'declarer';
  return played === 0 ? 'lead' : 'defence';
}

export const skillOf = (error: OwnError): Skill =>
  'card' in error.decision ? skillInPlay(error, error.user_position, error.play.length) : 'bidding';

/** From the position, since an error's own id changes when a file takes it to another host. */
const itemOf = ({ hands, user_position, dealer, auction, play }: OwnError): string =>
  `error.${base64urlDigest([formatHand(hands[user_position] ?? []), dealer, ...auction, ...play].join(' ')).slice(0, 22)}`;

/** By item, newest first within each kind. */
export async function ownErrors({ caller, store }: Context): Promise<Map<string, OwnError>> {
  const player = await caller.player();
  if (!player) return new Map();
  const cards = await store.mistakes.listOf(player, 'cards', NEWEST);
  const calls = await store.mistakes.listOf(player, 'calls', NEWEST);
  const errors = [...cards.mistakes, ...calls.mistakes].filter(({ decision }) => decision.better);
  return new Map(errors.map((error) => [itemOf(error), error]));
}
