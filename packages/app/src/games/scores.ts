import type { PlayState, Sheet } from '@tenace/api';
import {
  displayOutcome,
  displaySigned,
  entriesOf,
  partScoreOf,
  pointsOf,
  resultOf,
  type ScoreSheet,
  scoreFor,
  sideOf,
  unfinishedBonus,
} from '@tenace/domain';
import { type Game, isGameOver, runningScoreOf, sheetOf } from '@tenace/table';

type Scores = Pick<PlayState, 'game_over' | 'board_count' | 'sheet' | 'running_score'> &
  Partial<Pick<PlayState, 'display_message'>>;

const sentSheet = (sheet: ScoreSheet, { settings }: Game): Sheet => ({
  above: sheet.above,
  below: sheet.below,
  part_score: partScoreOf(sheet),
  games: sheet.games,
  deals: sheet.deals,
  total: pointsOf(entriesOf(sheet)),
  unfinished_bonus: settings.mode === 'rubber' ? unfinishedBonus(sheet) : { NS: 0, EW: 0 },
});

/** A result is announced with what it put on the sheet, and not with its duplicate score. */
function announcement(sheet: ScoreSheet, { state }: Game): Pick<Scores, 'display_message'> {
  const result = resultOf(state);
  if (!result?.contract || result.tricks === null) return {};
  const { NS, EW } = pointsOf(entriesOf(sheet).filter((entry) => entry.board === state.board));
  const score = scoreFor(sideOf(state.userPosition), NS - EW);
  return { display_message: `${displayOutcome(result.contract, result.tricks)}, ${displaySigned(score)}` };
}

/** The part of the state that depends on the game's mode. */
export function scoresOf(game: Game): Scores {
  const sheet = sheetOf(game);
  return {
    game_over: isGameOver(game),
    board_count: game.settings.boardCount ?? null,
    sheet: sheet && sentSheet(sheet, game),
    running_score: runningScoreOf(game),
    ...(sheet && announcement(sheet, game)),
  };
}
