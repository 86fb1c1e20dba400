import { deleteMistake, hint, listMistakes, review } from './coach/coach.ts';
import { countHands } from './coach/counting.ts';
import { meanings, whyNot } from './coach/explanations.ts';
import { claim, finishBoard, hurryBoard } from './games/claims.ts';
import { deleteGame, getState, listGames, startGame } from './games/games.ts';
import * as moves from './games/moves.ts';
import { analysis } from './results/analysis.ts';
import { history } from './results/history.ts';
import { traveller } from './results/traveller.ts';
import type { AppOperation, Handler } from './services.ts';
import { deleteSystem, getSystem, listSystems, saveSystem } from './systems/systems.ts';

/** The type checker asks for one for each row of the table of operations. */
export const HANDLERS: { readonly [Name in AppOperation]: Handler<Name> } = {
  startGame,
  listGames,
  deleteGame,
  getState,
  ...moves,
  claim,
  finishBoard,
  hurryBoard,
  hint,
  countHands,
  review,
  listMistakes,
  deleteMistake,
  meanings,
  whyNot,
  listSystems,
  getSystem,
  saveSystem,
  deleteSystem,
  analysis,
  traveller,
  history,
  // Loaded when first wanted, so that a first visit does not download them.
  shareLesson: async (context, input) => (await import('./lessons/lessons.ts')).shareLesson(context, input),
  lessonOutline: async (context, input) => (await import('./lessons/lessons.ts')).lessonOutline(context, input),
  startLesson: async (context, input) => (await import('./lessons/lessons.ts')).startLesson(context, input),
  lessonSummary: async (context, input) => (await import('./lessons/lessons.ts')).lessonSummary(context, input),
  startProblem: async (context, input) => (await import('./training/start-problem.ts')).startProblem(context, input),
  problemResult: async (context, input) => (await import('./training/problem-result.ts')).problemResult(context, input),
  problemLayout: async (context, input) => (await import('./training/problem-result.ts')).problemLayout(context, input),
  todaysTen: async (context, input) => (await import('./training/todays-ten.ts')).todaysTen(context, input),
  training: async (context, input) => (await import('./training/training.ts')).training(context, input),
  lostImps: async (context, input) => (await import('./training/lost-imps.ts')).lostImps(context, input),
  daily: async (context, input) => (await import('./daily/daily.ts')).daily(context, input),
  startDaily: async (context, input) => (await import('./daily/daily.ts')).startDaily(context, input),
  exportBoards: async (context, input) => (await import('./results/export.ts')).exportBoards(context, input),
  listDrafts: async (context, input) => (await import('./drafts/drafts.ts')).listDrafts(context, input),
  getDraft: async (context, input) => (await import('./drafts/drafts.ts')).getDraft(context, input),
  saveDraft: async (context, input) => (await import('./drafts/drafts.ts')).saveDraft(context, input),
  deleteDraft: async (context, input) => (await import('./drafts/drafts.ts')).deleteDraft(context, input),
  setClass: async (context, input) => (await import('./classes/teacher.ts')).setClass(context, input),
  listClasses: async (context, input) => (await import('./classes/teacher.ts')).listClasses(context, input),
  classGrid: async (context, input) => (await import('./classes/teacher.ts')).classGrid(context, input),
  pupilBoard: async (context, input) => (await import('./classes/teacher.ts')).pupilBoard(context, input),
  removePupil: async (context, input) => (await import('./classes/teacher.ts')).removePupil(context, input),
  deleteClass: async (context, input) => (await import('./classes/teacher.ts')).deleteClass(context, input),
  classOutline: async (context, input) => (await import('./classes/pupil.ts')).classOutline(context, input),
  joinClass: async (context, input) => (await import('./classes/pupil.ts')).joinClass(context, input),
  classTraveller: async (context, input) => (await import('./classes/pupil.ts')).classTraveller(context, input),
  lessonReport: async (context, input) => (await import('./classes/report.ts')).lessonReport(context, input),
  saveGames: async (context, input) => (await import('./saved-games/save.ts')).saveGames(context, input),
  openGames: async (context, input) => (await import('./saved-games/open.ts')).openGames(context, input),
};
