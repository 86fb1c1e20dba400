import type { TaskName } from '../tasks.ts';
import { URGENCIES, URGENCY_OF } from './urgency.ts';

export interface PlayersJob {
  readonly task: TaskName;
  readonly player: string | undefined;
}

const rankOf = ({ task }: PlayersJob): number => URGENCIES.indexOf(URGENCY_OF[task]);

/**
 * The order of work. Robots' moves go first. Otherwise the player with the fewest jobs running goes next, and those with
 * as few take turns. A player's own jobs go by urgency, and then in the order that they came.
 */
export class WaitingJobs<Job extends PlayersJob> {
  /** In the order of their turns. No list is empty. */
  readonly #byPlayer: Map<string | undefined, Job[]> = new Map();
  #size: number = 0;

  get size(): number {
    return this.#size;
  }

  add(job: Job): void {
    const jobs = this.#byPlayer.get(job.player) ?? [];
    jobs.splice(jobs.findLastIndex((other) => rankOf(other) <= rankOf(job)) + 1, 0, job);
    this.#byPlayer.set(job.player, jobs);
    this.#size++;
  }

  remove(job: Job): void {
    const jobs = this.#byPlayer.get(job.player) ?? [];
    const place = jobs.indexOf(job);
    if (place < 0) return;
    jobs.splice(place, 1);
    if (jobs.length === 0) this.#byPlayer.delete(job.player);
    this.#size--;
  }

  takeAll(): Job[] {
    const jobs = [...this.#byPlayer.values()].flat();
    this.#byPlayer.clear();
    this.#size = 0;
    return jobs;
  }

  /** The player goes behind all who are waiting now. */
  endTurn(player: string | undefined): void {
    const jobs = this.#byPlayer.get(player);
    if (jobs && this.#byPlayer.delete(player)) this.#byPlayer.set(player, jobs);
  }

  /** The next job of a player who has fewer than `most` running. It stays until it is removed. */
  next(running: readonly PlayersJob[], most: number): Job | undefined {
    let [best, least]: [Job | undefined, number] = [undefined, Infinity];
    for (const [player, [job]] of this.#byPlayer) {
      const held = running.filter((each) => each.player === player).length;
      const place = held + (job && URGENCY_OF[job.task] === 'move' ? 0 : most);
      if (held < most && place < least) [best, least] = [job, place];
      if (least === 0) break;
    }
    return best;
  }
}
