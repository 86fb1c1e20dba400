import {
  type BotContext,
  type Card,
  displayCard,
  formatHand,
  InputError,
  legalCardsIn,
  parseCard,
  quoted,
} from '@tenace/domain';
import type { Team } from '@tenace/match';
import type { LineProcess } from '@tenace/node';
import { z } from 'zod';
import type { CardPlayer } from './card-play-table.ts';

const REPLY = z.object({ card: z.string() });

function cardIn(line: string): Card {
  try {
    return parseCard(REPLY.parse(JSON.parse(line)).card);
  } catch {
    throw new InputError(`replied ${quoted(line)}, where a card is due, as in {"card": "SQ"}.`);
  }
}

function requestLine(context: BotContext): string {
  const { hand, dummy, dealer, vul, auction, played, scoring, systems, seed, thinkMs, samples } = context;
  const hands = { hand: formatHand(hand), dummy: dummy ? formatHand(dummy) : undefined };
  return JSON.stringify({ ...hands, dealer, vul, auction, played, scoring, systems, seed, think_ms: thinkMs, samples });
}

/** A program that speaks the robot line protocol, and is asked only for cards. The rules make its calls. */
export const commandPlayer = (team: Team, program: LineProcess, timeoutMs: number): CardPlayer => ({
  async playCard(_hand, context) {
    const legal = legalCardsIn(context);
    if (legal.length === 1) return legal[0] as Card;
    try {
      const card = cardIn(await program.ask(requestLine(context), timeoutMs));
      if (legal.includes(card)) return card;
      throw new InputError(`chose ${displayCard(card)}, which is illegal, in reply to ${requestLine(context)}`);
    } catch (error) {
      throw error instanceof InputError ? new InputError(`Player ${team} ${error.message}`) : error;
    }
  },
});
