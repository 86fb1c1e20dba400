import { createHash } from 'node:crypto';
import type { Mistake, Review } from '@tenace/api';
import { type Board, type Card, contractOf, formatDeal, getVisibleHands, isUserTurn, resultOf } from '@tenace/domain';
import { type Game, stakesOf, type TableState } from '@tenace/table';
import { askSystem, type TaskRunner } from '@tenace/tasks';
import { notesOn, startOf } from './board-notes.ts';

/** What one piece of work adds to a review. Stored as JSON. */
export type Part = Partial<Pick<Review, 'names' | 'alerts' | 'comments' | 'calls' | 'double_dummy' | 'decisions'>>;

export interface Work {
  readonly id: string;
  run(threads: TaskRunner): Promise<{ readonly part: Part; readonly mistake?: Mistake }>;
}

/** A review, as the work that it needs. */
export interface Plan {
  readonly id: string;
  readonly facts: Omit<Review, keyof Part | 'progress'>;
  /** In the order that a reader wants it. */
  readonly work: readonly Work[];
}

const digestOf = (words: readonly (string | number)[]): string =>
  createHash('sha256').update(words.join(' ')).digest('base64url');

const idOf = (game: Game, { board, auction, played }: Board, subject: string): string =>
  digestOf([game.id, board, ...auction, ...played, subject]);

/** The same in each of a player's games, so that playing on from a position does not list its earlier errors again. */
const mistakeIdOf = ({ player }: Game, { deal, dealer, auction, played }: Board, card: Card): string =>
  digestOf([player, formatDeal(deal), dealer, ...auction, ...played, card]);

const situationOf = (
  game: Game,
  { board, dealer, vul, auction, played }: Board,
): Omit<Mistake, 'mistake_id' | 'hands' | 'decision'> => ({
  game_id: game.id,
  board,
  user_position: game.settings.seat,
  dealer,
  vul,
  auction: [...auction],
  play: [...played],
});

function auctionWork(game: Game, board: TableState): Work {
  const { userPosition: seat, deal, dealer, vul, auction } = board;
  const view = { seat, hand: deal[seat], dealer, vul, auction, ...stakesOf(game, board) };
  return {
    id: idOf(game, { ...board, played: [] }, 'calls'),
    async run(threads) {
      const { names, alerts, comments } = await notesOn(game, board, threads);
      return { part: { names, alerts, comments, calls: await askSystem(threads, 'reviewCalls', view) } };
    },
  };
}

function doubleDummyWork(game: Game, board: TableState): Work[] {
  const contract = contractOf(board);
  if (!contract) return [];
  const position = { deal: board.deal, played: board.played, ...contract };
  const run: Work['run'] = async (threads) => ({ part: { double_dummy: await threads.run('valuePlay', position) } });
  return [{ id: idOf(game, board, 'double dummy'), run }];
}

/** One piece for each card from the person's hands, but for those that they left to the robots. */
function cardWork(game: Game, finished: TableState): Work[] {
  const { board, dealer, vul, deal, auction, played, userPosition, handedOverAfter } = finished;
  const { systems, ...stakes } = stakesOf(game, finished);
  // Nobody is held to the robots' system for calls that came with a record.
  const terms = startOf(game, finished)?.auction.length ? stakes : { ...stakes, systems };
  return played.slice(0, handedOverAfter).flatMap((card, count) => {
    const before = { board, dealer, vul, deal, auction, played: played.slice(0, count), userPosition };
    if (!isUserTurn(before)) return [];
    const run: Work['run'] = async (threads) => {
      const decision = await threads.run('reviewCard', { ...terms, board: before, card });
      const part = { decisions: [decision] };
      if (decision.verdict !== 'error') return { part };
      const hands = Object.fromEntries([...getVisibleHands(before)].map((seat) => [seat, deal[seat]]));
      const mistake_id = mistakeIdOf(game, before, card);
      return { part, mistake: { mistake_id, ...situationOf(game, before), hands, decision } };
    };
    return [{ id: idOf(game, before, card), run }];
  });
}

export function planReview(game: Game, board: TableState): Plan {
  return {
    id: idOf(game, board, `review ${board.handedOverAfter}`),
    facts: { ...situationOf(game, board), deal: formatDeal(board.deal), tricks: resultOf(board)?.tricks ?? null },
    work: [auctionWork(game, board), ...doubleDummyWork(game, board), ...cardWork(game, board)],
  };
}

/** The review, as far as the parts that are `ready` go. */
export function reviewFrom({ facts, work }: Plan, ready: ReadonlyMap<string, Part>): Review {
  const parts = work.flatMap(({ id }) => ready.get(id) ?? []);
  return {
    calls: [],
    double_dummy: [],
    ...Object.assign({}, ...parts),
    ...facts,
    decisions: parts.flatMap(({ decisions = [] }) => decisions),
    progress: { done: parts.length, total: work.length },
  };
}
