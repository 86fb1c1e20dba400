import type { PupilBoard, Review } from '@tenace/api';
import { phaseOf } from '@tenace/domain';
import type { Game, TableState } from '@tenace/table';
import { LRUCache } from 'lru-cache';
import type { Reviews } from '../coach/reviews.ts';
import { recordedCallsOn } from '../results/board-notes.ts';
import { KeyedLimiter } from '../shared/keyed-limiter.ts';

type Errors = PupilBoard['errors'];

const BOARDS_REMEMBERED = 50_000;

/** `given` calls were made before the pupil sat down. */
function errorsIn({ auction, calls, decisions }: Review, given: number): Errors {
  return [...calls, ...decisions]
    .filter(({ verdict, step }) => verdict === 'error' && step >= given)
    .map((turn) => ({
      step: turn.step,
      trick: 'card' in turn ? Math.floor((turn.step - auction.length) / 4) + 1 : null,
      move: 'card' in turn ? turn.card : turn.call,
      better: turn.better ?? null,
      reason: turn.reason ?? '',
    }));
}

/** The errors that the coach finds in first attempts. A class's boards are reviewed one at a time, so that other reviews go on. */
export class PupilErrors {
  readonly #reviews: Reviews;
  readonly #turns: KeyedLimiter = new KeyedLimiter(1);
  /** A first attempt never changes, so its game and its number name it. */
  readonly #known: LRUCache<string, { errors: Errors }> = new LRUCache({ max: BOARDS_REMEMBERED });

  constructor(reviews: Reviews) {
    this.#reviews = reviews;
  }

  /** Null until the board has been finished and reviewed. Asking sets the review going. */
  async on(game: Game, board: TableState): Promise<Errors> {
    const name = `${game.id} ${board.board}`;
    const known = this.#known.get(name);
    if (known || phaseOf(board) !== 'finished') return known?.errors ?? null;
    const found: { errors: Errors } = { errors: null };
    const note = (review: Review): void => {
      found.errors = errorsIn(review, recordedCallsOn(game, board));
    };
    const stored = await this.#reviews.ifComplete(game, board);
    if (stored) note(stored);
    else {
      this.#turns
        .run(game.settings.lesson?.id ?? game.id, () => this.#reviews.review(game, board, true))
        .then(note)
        // Whoever next asks sets it going again.
        .catch(() => this.#known.delete(name));
    }
    this.#known.set(name, found);
    return found.errors;
  }
}
