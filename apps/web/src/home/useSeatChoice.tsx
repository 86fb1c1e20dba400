import { SEAT_NAMES, SEATS, type Seat, STRATEGY_NAMES, STRONGEST_STRATEGY, type StrategyName } from '@tenace/domain';
import type { ReactNode } from 'react';
import { LEVEL_NAMES } from '../bridge/words.ts';
import { keepList, useKeptList } from '../storage/kept-list.ts';
import { Choice } from '../ui/Choice.tsx';

const KEY = 'tenace.seat-and-level';

const SEAT_OPTIONS = SEATS.map((value) => ({ value, label: SEAT_NAMES[value] }));
const LEVEL_OPTIONS = STRATEGY_NAMES.map((value) => ({ value, label: LEVEL_NAMES[value] }));

interface SeatChoice {
  readonly seat: Seat;
  readonly strategy: StrategyName;
  readonly fields: ReactNode;
}

/** The person's seat and the robots' level, as last chosen on any screen. */
export function useSeatChoice(): SeatChoice {
  const [lastSeat, lastLevel] = useKeptList<unknown>(KEY);
  const seat = SEATS.find((each) => each === lastSeat) ?? 'S';
  const strategy = STRATEGY_NAMES.find((each) => each === lastLevel) ?? STRONGEST_STRATEGY;
  return {
    seat,
    strategy,
    fields: (
      <>
        <Choice
          legend="Your seat"
          options={SEAT_OPTIONS}
          value={seat}
          onChange={(next) => keepList(KEY, [next, strategy])}
        />
        <Choice
          legend="The robots' level"
          options={LEVEL_OPTIONS}
          value={strategy}
          onChange={(next) => keepList(KEY, [seat, next])}
        />
      </>
    ),
  };
}
