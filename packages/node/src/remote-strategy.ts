import { callReplySchema, cardReplySchema, toRequestBody } from '@tenace/api';
import type { BotContext, BotStrategy, Call, Card, Hand, StrategyName } from '@tenace/domain';
import type { Strategies } from '@tenace/tasks';

/** After a timeout the service is left alone for this long, so that a hung one does not hold up every move. */
const REST_MS = 10_000;

const LONGEST_REPLY = 65_536;

async function textOf(response: Response): Promise<string> {
  const decoder = new TextDecoder();
  let text = '';
  for await (const chunk of (response.body ?? []) as AsyncIterable<Uint8Array>) {
    text += decoder.decode(chunk, { stream: true });
    if (text.length > LONGEST_REPLY) throw new Error('The reply is too long.');
  }
  return text;
}

/** Asks a robot service. Any failure is thrown, for the table to log and fall back on. */
export class RemoteBotStrategy implements BotStrategy {
  readonly #url: URL;
  readonly #strategy: StrategyName;
  #restingUntil: number = 0;

  constructor(baseUrl: string, strategy: StrategyName) {
    this.#url = new URL('move', baseUrl.replace(/\/*$/, '/'));
    this.#strategy = strategy;
  }

  bid(hand: Hand, context: BotContext): Promise<Call> {
    return this.#ask({ ...context, hand }, (reply) => callReplySchema.pick({ call: true }).safeParse(reply).data?.call);
  }

  playCard(hand: Hand, context: BotContext): Promise<Card> {
    return this.#ask({ ...context, hand }, (reply) => cardReplySchema.safeParse(reply).data?.card);
  }

  async #ask<Move>(context: BotContext, moveIn: (reply: unknown) => Move | undefined): Promise<Move> {
    if (Date.now() < this.#restingUntil)
      throw new Error('The robot service was too slow, and will be tried again soon.');
    const { signal } = context;
    signal.addEventListener('abort', () => {
      if (signal.reason?.name === 'TimeoutError') this.#restingUntil = Date.now() + REST_MS;
    });
    try {
      const response = await fetch(this.#url, {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify(toRequestBody(context, this.#strategy)),
        redirect: 'error',
        signal,
      });
      const text = await textOf(response);
      if (!response.ok) throw new Error(`It answered with status ${response.status}.`);
      const move = moveIn(JSON.parse(text));
      if (move === undefined) throw new Error('Its reply holds no move.');
      return move;
    } catch (error) {
      // The text of a bad reply stays out of the log: it may repeat the hand that was sent.
      const { message, cause } = error instanceof SyntaxError ? new Error('Its reply is not JSON.') : (error as Error);
      throw new Error(`The robot service failed: ${cause instanceof Error ? cause.message : message}`);
    }
  }
}

/** The searching levels think at the service; `baseline` needs none. */
export const remoteStrategies = (baseUrl: string, local: Strategies): Strategies => ({
  ...local,
  mcts: new RemoteBotStrategy(baseUrl, 'mcts'),
  expert: new RemoteBotStrategy(baseUrl, 'expert'),
});
