import { type GameSummary, gameSummarySchema, type PlayState } from '@tenace/api';
import {
  contractOf,
  DEFAULT_SYSTEM,
  formatContract,
  formatDeal,
  getUiDisplayInfo,
  legalCalls,
  legalCards,
  phaseOf,
  remainingCards,
  resultOf,
  SYSTEM_NAMES,
} from '@tenace/domain';
import { type Game, refusalToTakeBack } from '@tenace/table';
import { lessonStateOf } from '../lessons/lesson-state.ts';
import { scoresOf } from './scores.ts';

function project(game: Game): PlayState {
  const { id, version, settings, state, history } = game;
  const display = getUiDisplayInfo(state);
  const phase = phaseOf(state);
  const result = resultOf(state);
  const problem = settings.lesson?.problem;
  return {
    game_id: id,
    version,
    mode: settings.mode,
    strategy: settings.strategy,
    systems: {
      NS: settings.systems?.NS.name ?? SYSTEM_NAMES[DEFAULT_SYSTEM],
      EW: settings.systems?.EW.name ?? SYSTEM_NAMES[DEFAULT_SYSTEM],
    },
    practising: settings.practise?.rule ?? settings.practise?.convention ?? null,
    ...(settings.lesson && {
      lesson: {
        id: settings.lesson.id,
        title: settings.lesson.title,
        ...(settings.lesson.editor && { editor: settings.lesson.editor }),
        ...(problem && { problem: { among: problem.among, place: problem.place } }),
      },
      script: lessonStateOf(game),
    }),
    ...(settings.daily && { day: settings.daily.day }),
    ...(settings.drill && { drill: settings.drill }),
    phase,
    board: state.board,
    dealer: state.dealer,
    vul: state.vul,
    auction: [...state.auction],
    contract: phase === 'bidding' ? null : formatContract(contractOf(state)),
    played: [...state.played],
    hands: Object.fromEntries(display.visible_hands.map((seat) => [seat, remainingCards(state, seat)])),
    deal: phase === 'finished' ? formatDeal(state.deal) : null,
    legal_calls: display.is_user_turn ? legalCalls(state.auction) : [],
    legal_cards: display.is_user_turn ? legalCards(state) : [],
    result: result && { tricks: result.tricks, score_ns: result.scoreNS },
    assisted: state.assisted,
    ended_by_claim: state.claimed !== undefined && !state.endings,
    tricks_restored: state.restored ?? 0,
    handed_over: state.handedOver === true,
    fallback_moves: [...(state.fallbackMoves ?? [])],
    can_undo: history.decisions.length > 0 && !refusalToTakeBack(game),
    ...display,
    ...scoresOf(game),
  };
}

/** The store, the reply and each listener all want the state after a move. */
const projected = new WeakMap<Game, PlayState>();

/** The one way out: all that a reply or an event says of a game's cards comes from here. */
export function playStateOf(game: Game): Readonly<PlayState> {
  const state = projected.get(game) ?? project(game);
  projected.set(game, state);
  return state;
}

const SUMMARY_FIELDS = gameSummarySchema.omit({ updated_at: true }).keyof().options;

export function summaryOf(game: Game): Omit<GameSummary, 'updated_at'> {
  const state = playStateOf(game);
  const fields = SUMMARY_FIELDS.filter((field) => field in state);
  return Object.fromEntries(fields.map((field) => [field, state[field]])) as Omit<GameSummary, 'updated_at'>;
}
