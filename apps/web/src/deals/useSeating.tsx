import type { NewGameBody } from '@tenace/api';
import type { Seat } from '@tenace/domain';
import type { FileRecord } from '@tenace/formats';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { useSeatChoice } from '../home/useSeatChoice.tsx';
import { useStartGame } from '../home/useStartGame.ts';
import { useSystemChoice } from '../home/useSystemChoice.tsx';
import { reviewPath } from '../review/paths.ts';
import { restOfFile } from './sets.ts';

export interface Seating {
  readonly seat: Seat;
  /** The choice of seat, level and systems. */
  readonly choices: ReactNode;
  /** Why the last game could not start. */
  readonly trouble: ReactNode;
  readonly starting: boolean;
  /** Starts a game after the record's first `moves` calls and cards. The file's later boards follow. */
  readonly play: (record: FileRecord, moves: number) => void;
  /** Opens the coach's review of a finished record, from the chosen seat. */
  readonly review: (record: FileRecord) => void;
  readonly start: (body: NewGameBody) => void;
}

/** A review needs a game, and a second look at a record should not make a second one. */
const reviewed = new Map<string, string>();

/** `name` is that of the games which it starts. */
export function useSeating(name: string, records: readonly FileRecord[]): Seating {
  const [, navigate] = useLocation();
  const { seat, strategy, fields } = useSeatChoice();
  const { start: startGame, starting, error } = useStartGame();
  const systems = useSystemChoice(seat);
  const start = (body: NewGameBody): Promise<void> => startGame({ name, ...body, ...systems.body, seat, strategy });

  // The recorded players and their result belong to their own table, not to this one.
  function play({ names: _, results: __, ...record }: FileRecord, moves: number): void {
    const board = {
      ...record,
      auction: record.auction.slice(0, moves),
      play: record.play.slice(0, Math.max(0, moves - record.auction.length)),
      tricks: null,
      alerts: [...(record.alerts ?? [])],
      comments: record.comments?.filter(({ after }) => after <= moves),
    };
    start({ board, ...restOfFile(records, record) });
  }

  async function review({ results: _, ...record }: FileRecord): Promise<void> {
    const { auction, play, alerts = [], comments = [] } = record;
    const board = { ...record, auction: [...auction], play: [...play], alerts: [...alerts], comments: [...comments] };
    const key = JSON.stringify([seat, systems.revision, board]);
    const known = reviewed.get(key);
    if (known) return navigate(known);
    await startGame({ ...systems.body, board, seat, strategy }, (state) => {
      const path = reviewPath(state.game_id, state.board);
      reviewed.set(key, path);
      return path;
    });
  }

  const choices = (
    <div className="deals-row">
      {fields}
      {systems.fields}
    </div>
  );
  const trouble = error && (
    <p role="alert" className="deals-fault" ref={(message) => message?.scrollIntoView({ block: 'nearest' })}>
      {error}
    </p>
  );
  return { seat, choices, trouble, starting, play, review, start };
}
