import { isRobotSeat, refuse, SEAT_NAMES, type Seat, seatOnTurn } from '@tenace/domain';
import { staleVersion } from './commands.ts';
import type { Game } from './game.ts';
import type { Outcome, Tables } from './tables.ts';

/** Null while the robot is still to move. */
function robotOutcome(game: Game, seat: Seat, since: number): Outcome | null {
  if ((game.history.lastMoved[seat] ?? -1) > since) return { valid: true, game };
  if (seatOnTurn(game.state) === seat) return null;
  return refuse('not-your-turn', `${SEAT_NAMES[seat]} is not on turn, and has not moved since version ${since}.`);
}

/** Answers once the robot in `seat` has moved since the given version. Rejects if the store fails meanwhile. */
export async function awaitRobot(tables: Tables, game: Game, seat: Seat, since: number): Promise<Outcome> {
  if (since > game.version) return staleVersion(since);
  if (!isRobotSeat(game.state, seat)) return refuse('not-a-robot', `You play ${SEAT_NAMES[seat]}'s hand, not a robot.`);
  let unwatch = (): void => {};
  return new Promise<Outcome>((resolve, reject) => {
    const look = (now: Game | null): void => {
      const outcome = now && now.version >= game.version && robotOutcome(now, seat, since);
      if (outcome) resolve(outcome);
    };
    unwatch = tables.watch(game.id, look, reject);
    // The robot may have moved between the caller's reading of the game and our watching it.
    tables.open(game.id).then(look, reject);
  }).finally(() => unwatch());
}
