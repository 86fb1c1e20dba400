import {
  afterMove,
  type Board,
  type Fallback,
  type GameState,
  isUserTurn,
  type Move,
  type Seat,
  type ShortBoard,
  seatOnTurn,
} from '@tenace/domain';
import { endedIfShort } from './drill.ts';

export interface FallbackMove {
  /** How many calls and cards came before it. */
  readonly step: number;
  readonly by: Fallback;
}

export interface MoveAction {
  readonly kind: 'move';
  readonly move: Move;
  /** What chose it, if the robot whose turn it was had failed. */
  readonly by?: Fallback | undefined;
}

/** A pupil's first answer to the question at a step of a lesson's script. */
export interface Answer {
  readonly step: number;
  readonly move: Move;
  readonly isRight: boolean;
}

export interface TableState extends GameState, ShortBoard {
  /** The person has had help on this board. */
  readonly assisted: boolean;
  /** How many cards had been played when the person handed over to the robots. */
  readonly handedOverAfter?: number;
  /** The person does not want to wait while the robots finish. */
  readonly hurried?: boolean;
  /** Tricks that the person conceded, but could not have lost. */
  readonly restored?: number | undefined;
  readonly fallbackMoves?: readonly FallbackMove[];
  readonly answers?: readonly Answer[];
}

/** What can happen to the board in play. Stored as JSON. */
export type BoardAction =
  | MoveAction
  /** `tricks` is declarer's total, once the person's side has had `restored` tricks back (Law 71). */
  | { readonly kind: 'claim'; readonly tricks: number; readonly restored?: number }
  /** The robots play the rest of the person's cards. */
  | { readonly kind: 'hand-over' }
  /** They do so with hardly any thought. */
  | { readonly kind: 'hurry' }
  | { readonly kind: 'hint' }
  | { readonly kind: 'undo' }
  | { readonly kind: 'replay' };

/** How the board in play came to stand as it does. */
export interface BoardHistory {
  /** The board as it stood before each decision that the person has made and not taken back. */
  readonly decisions: readonly TableState[];
  /** The end of each line that was taken back. */
  readonly takenBack: readonly TableState[];
  /** The version that each seat's last move produced. */
  readonly lastMoved: Readonly<Partial<Record<Seat, number>>>;
  /** The version that the person's last action produced. */
  readonly lastActed: number;
}

export interface BoardInPlay {
  readonly state: TableState;
  readonly history: BoardHistory;
}

export const movesOf = ({ auction, played }: Board): Move[] => [...auction, ...played];

export const startBoard = (board: Board, seat: Seat, version: number): BoardInPlay => ({
  state: { ...board, userPosition: seat, assisted: false },
  history: { decisions: [], takenBack: [], lastMoved: {}, lastActed: version },
});

const decided = ({ state, history }: BoardInPlay, version: number): BoardHistory => ({
  ...history,
  decisions: [...history.decisions, state],
  lastActed: version,
});

/** Back to where the person stood before the decision at `index`. */
const backTo = ({ state, history }: BoardInPlay, index: number, version: number): BoardInPlay => ({
  state: {
    ...(history.decisions.at(index) as TableState),
    assisted: true,
    ...(state.answers && { answers: state.answers }),
  },
  history: {
    ...history,
    decisions: history.decisions.slice(0, index),
    takenBack: [...history.takenBack, state],
    lastActed: version,
  },
});

function noteFallback(state: TableState, { by }: MoveAction): TableState {
  if (!by) return state;
  return { ...state, fallbackMoves: [...(state.fallbackMoves ?? []), { step: movesOf(state).length, by }] };
}

/** `version` is the one that the action produces. */
export function afterBoardAction(now: BoardInPlay, action: BoardAction, version: number): BoardInPlay {
  const { state } = now;
  switch (action.kind) {
    case 'move': {
      const history = isUserTurn(state) ? decided(now, version) : now.history;
      const lastMoved = { ...history.lastMoved, [seatOnTurn(state) as Seat]: version };
      return {
        state: endedIfShort(afterMove(noteFallback(state, action), action.move)),
        history: { ...history, lastMoved },
      };
    }
    case 'claim':
      return { state: { ...state, claimed: action.tricks, restored: action.restored }, history: decided(now, version) };
    case 'hand-over':
      return {
        state: { ...state, handedOver: true, handedOverAfter: state.played.length, assisted: true },
        history: decided(now, version),
      };
    case 'hurry':
      return { state: { ...state, hurried: true }, history: now.history };
    case 'hint':
      return { state: { ...state, assisted: true }, history: now.history };
    case 'undo':
      return backTo(now, -1, version);
    case 'replay':
      return backTo(now, 0, version);
  }
}

/** What the robot on turn chose when the board last stood like this, so that an undo does not change its mind. */
export function rememberedMove({ state, history }: BoardInPlay): MoveAction | undefined {
  // What was played here from the person's hands was the person's choice, not a robot's.
  if (isUserTurn({ ...state, handedOver: false })) return undefined;
  const moves = movesOf(state);
  for (const end of history.takenBack) {
    const line = movesOf(end);
    const move = line[moves.length];
    if (!move || moves.some((each, index) => line[index] !== each)) continue;
    const by = end.fallbackMoves?.find(({ step }) => step === moves.length)?.by;
    return { kind: 'move', move, ...(by && { by }) };
  }
  return undefined;
}
