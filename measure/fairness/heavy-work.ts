import { setTimeout as sleep } from 'node:timers/promises';
import type { PlayState, StoredSystem } from '@tenace/api';
import { dealCards, formatDeal, seededRandom } from '@tenace/domain';
import { type Caller, Refusal } from '../caller.ts';

/** Each takes minutes to solve. */
const FREAKS = ['N', 'E', 'S', 'W'].map(
  (first) => `${first}:KT74..Q853.AJ962 .Q853.AJ962.KT74 Q853.AJ962.KT74. AJ962.KT74..Q853`,
);

/** No hand has this, but only dealing shows it, so a search runs to its limit. */
const NEVER_DEALT = { id: 'never', auction: 'start', call: '5NT', when: 'aces = 4, hcp <= 16, losers = 0' };
const RULES_IN_A_LARGE_SYSTEM = 2000;
const OTHER_GAMES = 20;
const PAUSE_MS = 50;

const systemWith = (rules: readonly object[]): object => ({
  name: 'Mine',
  files: { 'mine.json': JSON.stringify({ format: 1, extends: 'sayc', rules }) },
});

const largeSystem = (seed: number): object =>
  systemWith(
    Array.from({ length: RULES_IN_A_LARGE_SYSTEM }, (_, index) => ({
      id: `r${seed}-${index}`,
      call: '7x',
      when: `x >= 9, hcp = ${20 + (index % 10)}`,
    })),
  );

/** How many of each kind of work were answered, or refused after their time. */
export const tally: Map<string, number> = new Map();

/** One player who keeps as much of every kind of heavy work going as the limits let run, until `signal` is aborted. */
export async function startHeavyWork(caller: Caller, signal: AbortSignal): Promise<void> {
  let seeds = 0;
  const { system_id } = await caller.ask<StoredSystem>('save-system', systemWith([NEVER_DEALT]));
  const start = (board: object, more: object = {}): Promise<PlayState> => caller.ask('games', { board, ...more });
  const contract = { dealer: 'S', auction: ['3NT', 'Pass', 'Pass', 'Pass'] };
  const inPlay = (): object => ({ deal: formatDeal(dealCards(seededRandom(++seeds))), ...contract });

  async function toOwnTurn(strategy: string): Promise<PlayState> {
    return caller.step(await start(inPlay(), { strategy }));
  }

  async function finished(strategy: string, byRobots: boolean): Promise<PlayState> {
    let state = await toOwnTurn(strategy);
    if (byRobots) state = await caller.act('finish-board', state);
    while (state.phase !== 'finished') state = await caller.step(state);
    return state;
  }

  const freaks: PlayState[] = [];
  for (const deal of FREAKS)
    freaks.push(await caller.step(await start({ deal, dealer: 'W', auction: ['Pass', 'Pass', 'Pass'] })));
  for (const deal of [...FREAKS, ...FREAKS]) await caller.ask('games', { mode: 'matchpoints', boards: [{ deal }] });
  await caller.ask('history');

  const kinds: Record<string, (place: number) => Promise<unknown>> = {
    analysis: (place) => caller.ask(`analysis?game_id=${freaks[place]?.game_id}`),
    practice: () => caller.ask('games', { practise: { rule: 'never' }, systems: { NS: system_id } }),
    hint: async () => caller.act('hint', await toOwnTurn('baseline')),
    claim: async () => caller.act('claim', await toOwnTurn('baseline'), { tricks: 5 }),
    review: async () => caller.ask(`review?wait=true&game_id=${(await finished('baseline', false)).game_id}`),
    system: () => caller.ask('save-system', largeSystem(++seeds)),
  };
  async function repeat(name: string, work: () => Promise<unknown>): Promise<void> {
    while (!signal.aborted) {
      await work().catch((error: unknown) => {
        const isExpected =
          error instanceof Refusal && /too-slow|No deal was found|claim-|bad-system/.test(error.message);
        if (!isExpected && !signal.aborted) throw error;
      });
      if (!signal.aborted) tally.set(name, (tally.get(name) ?? 0) + 1);
      await sleep(PAUSE_MS);
    }
  }
  for (const [name, work] of Object.entries(kinds))
    for (const place of FREAKS.keys()) void repeat(name, () => work(place));
  for (let game = 0; game < OTHER_GAMES; game++) void repeat('board played by Experts', () => finished('expert', true));
}
