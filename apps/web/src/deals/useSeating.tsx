import type { NewGameBody } from '@tenace/api';
import { SEAT_NAMES, SEATS, type Seat, STRATEGY_NAMES, STRONGEST_STRATEGY } from '@tenace/domain';
import type { FileRecord } from '@tenace/formats';
import { type ReactNode, useState } from 'react';
import { LEVEL_NAMES } from '../bridge/words.ts';
import { useStartGame } from '../home/useStartGame.ts';
import { Choice } from '../ui/Choice.tsx';

export interface Seating {
  readonly seat: Seat;
  /** The choice of seat and level. */
  readonly choices: ReactNode;
  /** Why the last game could not start. */
  readonly trouble: ReactNode;
  readonly starting: boolean;
  /** Starts a game after the record's first `moves` calls and cards. */
  readonly play: (record: FileRecord, moves: number) => void;
  readonly start: (body: NewGameBody) => void;
}

export function useSeating(): Seating {
  const [seat, setSeat] = useState<Seat>('S');
  const [strategy, setStrategy] = useState(STRONGEST_STRATEGY);
  const { start: startGame, starting, error } = useStartGame();
  const start = (body: NewGameBody): Promise<void> => startGame({ ...body, seat, strategy });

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
    start({ board });
  }

  const seats = SEATS.map((value) => ({ value, label: SEAT_NAMES[value] }));
  const levels = STRATEGY_NAMES.map((value) => ({ value, label: LEVEL_NAMES[value] }));
  const choices = (
    <div className="deals-row">
      <Choice legend="Your seat" options={seats} value={seat} onChange={setSeat} />
      <Choice legend="The robots' level" options={levels} value={strategy} onChange={setStrategy} />
    </div>
  );
  const trouble = error && (
    <p role="alert" className="deals-fault" ref={(message) => message?.scrollIntoView({ block: 'nearest' })}>
      {error}
    </p>
  );
  return { seat, choices, trouble, starting, play, start };
}
