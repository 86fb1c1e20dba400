import { Refused } from '@tenace/http';
import type { Game, Outcome, TableRefusal } from '@tenace/table';

/** Every other refusal from a table is 400. */
const STATUSES: Readonly<Partial<Record<TableRefusal['code'], number>>> = {
  'stale-version': 409,
  'not-your-seat': 403,
  'not-a-robot': 403,
};

export function gameFrom(outcome: Outcome): Game {
  if (outcome.valid) return outcome.game;
  throw new Refused(STATUSES[outcome.code] ?? 400, outcome.code, outcome.error);
}
