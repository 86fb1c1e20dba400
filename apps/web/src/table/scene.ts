import type { PlayState } from '@tenace/api';
import {
  type Auction,
  bySide,
  type Call,
  type Card,
  type Contract,
  contractOf,
  type Deal,
  getUiDisplayInfo,
  type Phase,
  type PlayProgress,
  phaseOf,
  progressOf,
  SEAT_NAMES,
  type Seat,
  sideOf,
  type Trick,
  type UiDisplayInfo,
} from '@tenace/domain';
import { boardAfter, dealtHands, isReading, movesOf, type Pause, type Replay } from './replay.ts';

/** The moment of the board that is on the screen. Draw from this, since the state may be some moves ahead. */
export interface Scene {
  /** A pause belongs to the phase that it ends. */
  readonly phase: Phase;
  readonly pause: Pause | null;
  /** The table waits for the pupil to read a lesson's words. */
  readonly reading: boolean;
  readonly auction: Auction;
  readonly played: readonly Card[];
  readonly contract: Contract | null;
  readonly progress: PlayProgress | null;
  /** Each side's tricks so far, and at the end those claimed too. */
  readonly won: PlayProgress['won'] | null;
  /** The cards on the table. */
  readonly trick: Trick | null;
  /** The hands in sight, as they were dealt. */
  readonly hands: Partial<Deal>;
  readonly dummy: Seat | null;
  readonly role: UiDisplayInfo['user_role'];
  /** Null in a pause. */
  readonly turn: Seat | null;
  /** Whether the table is waiting for the person's call or card. */
  readonly deciding: boolean;
  readonly legalCalls: readonly Call[];
  readonly legalCards: readonly Card[];
  readonly message: string;
}

const tricksBySide = ({ declarer }: Contract, declarers: number): PlayProgress['won'] =>
  bySide((side) => (side === sideOf(declarer) ? declarers : 13 - declarers));

export function sceneOf(state: PlayState, replay: Replay): Scene {
  const { shown, pause } = replay;
  const reading = isReading(replay, state);
  const current = pause === null && shown.length === movesOf(state).length;
  const board = boardAfter(state, shown.length);
  const display = current ? state : getUiDisplayInfo({ ...board, vul: state.vul });
  const contract = contractOf(board);
  const progress = contract && progressOf(contract, board.played);
  const trick = (pause === 'trick' ? progress?.finished.at(-1) : progress?.current) ?? null;
  const total = current ? state.result?.tricks : null;
  const dealt = dealtHands(state);
  const pausedPhase = pause && (pause === 'auction' ? 'bidding' : 'play');
  const pausedMessage =
    pause && (trick?.winner ? `${SEAT_NAMES[trick.winner]} wins the trick.` : 'The auction is over.');
  // The board is over while its last pause lasts, but the hidden hands wait for the result.
  const inSight =
    pause && phaseOf(board) === 'finished'
      ? getUiDisplayInfo({ ...boardAfter(state, shown.length - 1), vul: state.vul })
      : display;
  const toRead = state.lesson?.problem ? 'Play on, or take the next problem.' : 'Read the lesson, then go on.';
  return {
    phase: pausedPhase ?? (current ? state.phase : phaseOf(board)),
    pause,
    reading,
    auction: board.auction,
    played: board.played,
    contract,
    progress,
    won: contract && typeof total === 'number' ? tricksBySide(contract, total) : (progress?.won ?? null),
    trick,
    hands: Object.fromEntries(inSight.visible_hands.map((seat) => [seat, dealt[seat]])),
    dummy: display.dummy,
    role: display.user_role,
    turn: pause ? null : display.next_to_play,
    deciding: current && state.is_user_turn,
    legalCalls: current ? state.legal_calls : [],
    legalCards: current ? state.legal_cards : [],
    message: pausedMessage ?? (reading ? toRead : display.display_message),
  };
}
