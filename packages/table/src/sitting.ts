import { afterMove, type Board, type GameState, isUserTurn, type Move, type Seat, seatOnTurn } from '@tenace/domain';

export interface TableState extends GameState {
  /** The person has had help on this board. */
  readonly assisted: boolean;
  /** How many cards had been played when the person handed over to the robots. */
  readonly handedOverAfter?: number;
}

/** What can happen to the board in play. Stored as JSON. */
export type BoardAction =
  | { readonly kind: 'move'; readonly move: Move }
  /** `tricks` is declarer's total. */
  | { readonly kind: 'claim'; readonly tricks: number }
  /** The robots play the rest of the person's cards. */
  | { readonly kind: 'hand-over' }
  | { readonly kind: 'hint' }
  | { readonly kind: 'undo' }
  | { readonly kind: 'replay' };

/** How the board in play came to stand as it does. */
export interface Sitting {
  /** The board as it stood before each decision that the person has made and not taken back. */
  readonly decisions: readonly TableState[];
  /** Every call and card of each line that was taken back. */
  readonly takenBack: readonly (readonly Move[])[];
  /** The version that each seat's last move produced. */
  readonly lastMoved: Readonly<Partial<Record<Seat, number>>>;
  /** The version that the person's last action produced. */
  readonly lastActed: number;
}

export interface BoardInPlay {
  readonly state: TableState;
  readonly sitting: Sitting;
}

const movesOf = ({ auction, played }: Board): Move[] => [...auction, ...played];

export const sitDown = (board: Board, seat: Seat, version: number): BoardInPlay => ({
  state: { ...board, userPosition: seat, assisted: false },
  sitting: { decisions: [], takenBack: [], lastMoved: {}, lastActed: version },
});

const decided = ({ state, sitting }: BoardInPlay, version: number): Sitting => ({
  ...sitting,
  decisions: [...sitting.decisions, state],
  lastActed: version,
});

/** Back to where the person stood before the decision at `index`. */
const backTo = ({ state, sitting }: BoardInPlay, index: number, version: number): BoardInPlay => ({
  state: { ...(sitting.decisions.at(index) as TableState), assisted: true },
  sitting: {
    ...sitting,
    decisions: sitting.decisions.slice(0, index),
    takenBack: [...sitting.takenBack, movesOf(state)],
    lastActed: version,
  },
});

/** `version` is the one that the action produces. */
export function afterBoardAction(now: BoardInPlay, action: BoardAction, version: number): BoardInPlay {
  const { state } = now;
  switch (action.kind) {
    case 'move': {
      const sitting = isUserTurn(state) ? decided(now, version) : now.sitting;
      const lastMoved = { ...sitting.lastMoved, [seatOnTurn(state) as Seat]: version };
      return { state: afterMove(state, action.move), sitting: { ...sitting, lastMoved } };
    }
    case 'claim':
      return { state: { ...state, claimed: action.tricks }, sitting: decided(now, version) };
    case 'hand-over':
      return {
        state: { ...state, handedOver: true, handedOverAfter: state.played.length, assisted: true },
        sitting: decided(now, version),
      };
    case 'hint':
      return { state: { ...state, assisted: true }, sitting: now.sitting };
    case 'undo':
      return backTo(now, -1, version);
    case 'replay':
      return backTo(now, 0, version);
  }
}

/** What the robot on turn chose when the board last stood like this, so that an undo does not change its mind. */
export function rememberedMove({ state, sitting }: BoardInPlay): Move | undefined {
  // What was played here from the person's hands was the person's choice, not a robot's.
  if (isUserTurn({ ...state, handedOver: false })) return undefined;
  const moves = movesOf(state);
  const continues = (line: readonly Move[]): boolean =>
    line.length > moves.length && moves.every((move, index) => line[index] === move);
  return sitting.takenBack.find(continues)?.[moves.length];
}
